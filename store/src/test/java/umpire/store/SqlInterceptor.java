package umpire.store;

import static umpire.store.Polling.awaitResult;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import umpire.store.driver.DatabaseDriver;

/** Wraps a database's driver, so that a test can block a statement or configure a connection. */
public final class SqlInterceptor {
  /** Blocks one statement until it is closed. */
  public static final class Breakpoint implements AutoCloseable {
    private final String sqlFragment;
    private final boolean isAfterExecution;
    private final AtomicInteger remainingSkips;
    private final CompletableFuture<Boolean> hit = new CompletableFuture<>();
    private final CompletableFuture<Boolean> release = new CompletableFuture<>();

    private Breakpoint(String sqlFragment, boolean isAfterExecution, int skipCount) {
      this.sqlFragment = sqlFragment;
      this.isAfterExecution = isAfterExecution;
      remainingSkips = new AtomicInteger(skipCount);
    }

    /** Waits until a statement is blocked. */
    public void awaitHit() {
      awaitResult(hit);
    }

    @Override
    public void close() {
      release.complete(true);
    }

    private void blockIfMatches(String sql, boolean hasExecuted) {
      if (hasExecuted == isAfterExecution
          && sql.contains(sqlFragment)
          && remainingSkips.getAndDecrement() == 0) {
        hit.complete(true);
        release.join();
      }
    }
  }

  private interface Interceptor {
    Object intercept(Method method, Object[] arguments) throws Throwable;
  }

  private final List<Breakpoint> breakpoints = new CopyOnWriteArrayList<>();
  private final AtomicInteger readerConnectAttemptCount = new AtomicInteger();
  private volatile String readerInitSql = "SELECT 1";
  private volatile String writerInitSql = "SELECT 1";

  public Database wrapDatabase(Database database) {
    DatabaseDriver driver = database.getDriver();
    return new Database(
        createProxy(
            DatabaseDriver.class,
            (method, arguments) ->
                switch (method.getName()) {
                  case "openWriterConnection" ->
                      wrapConnection(driver.openWriterConnection(), writerInitSql);
                  case "openReaderConnection" -> {
                    readerConnectAttemptCount.incrementAndGet();
                    yield wrapConnection(driver.openReaderConnection(), readerInitSql);
                  }
                  default -> method.invoke(driver, arguments);
                }));
  }

  /** Blocks the next statement that contains {@code sqlFragment}, before it runs. */
  public Breakpoint blockBefore(String sqlFragment) {
    return blockBefore(sqlFragment, 0);
  }

  /** As {@link #blockBefore(String)}, but lets {@code skipCount} such statements run first. */
  public Breakpoint blockBefore(String sqlFragment, int skipCount) {
    return addBreakpoint(new Breakpoint(sqlFragment, false, skipCount));
  }

  /** Blocks the next statement that contains {@code sqlFragment}, with its snapshot open. */
  public Breakpoint blockAfter(String sqlFragment) {
    return addBreakpoint(new Breakpoint(sqlFragment, true, 0));
  }

  /** Sets a statement that each new connection of the read pool runs first. */
  public void setReaderInitSql(String sql) {
    readerInitSql = sql;
  }

  /** Sets a statement that each new connection of the writer runs first. */
  public void setWriterInitSql(String sql) {
    writerInitSql = sql;
  }

  public int getReaderConnectAttemptCount() {
    return readerConnectAttemptCount.get();
  }

  private Breakpoint addBreakpoint(Breakpoint breakpoint) {
    breakpoints.add(breakpoint);
    return breakpoint;
  }

  private Connection wrapConnection(Connection connection, String initSql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(initSql);
    }
    return createProxy(
        Connection.class,
        (method, arguments) -> {
          Object result = method.invoke(connection, arguments);
          return result instanceof PreparedStatement statement
              ? wrapStatement(statement, (String) arguments[0])
              : result;
        });
  }

  private PreparedStatement wrapStatement(PreparedStatement statement, String sql) {
    return createProxy(
        PreparedStatement.class,
        (method, arguments) -> {
          if (!method.getName().startsWith("execute")) {
            return method.invoke(statement, arguments);
          }
          breakpoints.forEach(breakpoint -> breakpoint.blockIfMatches(sql, false));
          Object result = method.invoke(statement, arguments);
          breakpoints.forEach(breakpoint -> breakpoint.blockIfMatches(sql, true));
          return result;
        });
  }

  private static <T> T createProxy(Class<T> type, Interceptor interceptor) {
    InvocationHandler handler =
        (_, method, arguments) -> {
          try {
            return interceptor.intercept(method, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    return type.cast(
        Proxy.newProxyInstance(
            SqlInterceptor.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
