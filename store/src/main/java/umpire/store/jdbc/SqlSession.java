package umpire.store.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One connection and its prepared statements, for one thread at a time. It connects on first use.
 * An outage closes the connection, and the next statement opens a new one. A failure is thrown as a
 * {@link DatabaseException}.
 */
public final class SqlSession implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SqlSession.class);

  /** Converts the current row. */
  public interface RowMapper<T> {
    T mapRow(ResultSet row) throws SQLException;
  }

  /** Consumes the current row. */
  public interface RowVisitor {
    void visitRow(ResultSet row) throws SQLException;
  }

  /** Opens connections. */
  public interface ConnectionFactory {
    Connection openConnection() throws SQLException;
  }

  private interface ConnectionAction {
    void run(Connection connection) throws SQLException;
  }

  private final ConnectionFactory connectionFactory;
  private final AtomicLong statementCount = new AtomicLong();
  private final Map<String, PreparedStatement> statementCache = new HashMap<>();
  private volatile @Nullable Connection connection;

  public SqlSession(ConnectionFactory connectionFactory) {
    this.connectionFactory = connectionFactory;
  }

  /** Commits all that {@code work} did, or none of it. Every statement must run inside this. */
  public <T> T runTransaction(Supplier<T> work) {
    try {
      T result = work.get();
      getConnection().commit();
      return result;
    } catch (SQLException e) {
      throw abandonTransaction(wrapException(e));
    } catch (RuntimeException e) {
      throw abandonTransaction(e);
    }
  }

  /** Returns the number of changed rows. */
  public int update(String sql, Object... parameters) {
    try {
      return prepareStatement(sql, parameters).executeUpdate();
    } catch (SQLException e) {
      throw wrapException(e);
    }
  }

  public <T> List<T> listRows(String sql, RowMapper<T> mapper, Object... parameters) {
    var rows = new ArrayList<T>();
    forEachRow(sql, row -> rows.add(mapper.mapRow(row)), parameters);
    return rows;
  }

  public void forEachRow(String sql, RowVisitor visitor, Object... parameters) {
    try (ResultSet rows = prepareStatement(sql, parameters).executeQuery()) {
      while (rows.next()) {
        visitor.visitRow(rows);
      }
    } catch (SQLException e) {
      throw wrapException(e);
    }
  }

  /** Runs a query that returns at most one row. */
  public <T> Optional<T> findRow(String sql, RowMapper<T> mapper, Object... parameters) {
    List<T> rows = listRows(sql, mapper, parameters);
    return rows.isEmpty() ? Optional.empty() : Optional.of(rows.getFirst());
  }

  /** Runs a query that returns at most one row, and returns whether it did. */
  public boolean hasRow(String sql, Object... parameters) {
    return findRow(sql, _ -> true, parameters).isPresent();
  }

  /** Returns the number of statements started so far. Any thread may call it. */
  public long getStatementCount() {
    return statementCount.get();
  }

  /** Makes the running statement fail. Any thread may call it. */
  public void abortConnection() {
    tryIfConnected(current -> current.abort(Runnable::run));
  }

  /** Returns the connection, which it opens if there is none. */
  public Connection getConnection() throws SQLException {
    Connection current = connection;
    if (current == null) {
      current = connectionFactory.openConnection();
      connection = current;
      current.setAutoCommit(false);
    }
    return current;
  }

  @Override
  public void close() {
    statementCache.clear();
    tryIfConnected(Connection::close);
    connection = null;
  }

  private RuntimeException abandonTransaction(RuntimeException failure) {
    if (SqlErrorKind.classify(failure).isOutage() || !tryIfConnected(this::rollBack)) {
      close();
    }
    return failure;
  }

  /** SQLite's driver closes some statements that fail, so this empties the cache. */
  private void rollBack(Connection current) throws SQLException {
    for (PreparedStatement statement : statementCache.values()) {
      statement.close();
    }
    statementCache.clear();
    current.rollback();
  }

  /** Returns false if {@code action} threw. */
  private boolean tryIfConnected(ConnectionAction action) {
    Connection current = connection;
    try {
      if (current != null) {
        action.run(current);
      }
      return true;
    } catch (SQLException e) {
      LOG.warn("a database connection failed: {}", e.getMessage());
      return false;
    }
  }

  private PreparedStatement prepareStatement(String sql, Object... parameters) throws SQLException {
    statementCount.incrementAndGet();
    PreparedStatement statement = statementCache.get(sql);
    if (statement == null) {
      statement = getConnection().prepareStatement(sql);
      statementCache.put(sql, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      // PostgreSQL's text can't contain NUL, and both databases must store the same value.
      statement.setObject(
          i + 1,
          parameters[i] instanceof String text ? text.replace('\0', '\ufffd') : parameters[i]);
    }
    return statement;
  }

  private static DatabaseException wrapException(SQLException cause) {
    return new DatabaseException(String.valueOf(cause.getMessage()).replaceAll("\\s+", " "), cause);
  }
}
