package umpire.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import umpire.store.jdbc.SqlSession;

class WalCheckpointerTest {
  /** On a full disk, SQLite rolls back the open transaction when a checkpoint fails. */
  @Test
  void transactionAfterAFailedCheckpointIsAtomic(@TempDir Path directory) throws SQLException {
    String url = "jdbc:sqlite:" + directory.resolve("test.db");
    var failureCount = new AtomicInteger();
    SqlSession.ConnectionFactory factory =
        () -> failCheckpoints(DriverManager.getConnection(url), failureCount);
    var checkpointer = new WalCheckpointer(factory);
    try (var session = new SqlSession(factory)) {
      session.runTransaction(() -> session.update("CREATE TABLE item (id INTEGER)"));
      for (int commit = 0; commit < 100 && failureCount.get() == 0; commit++) {
        checkpointer.handleCommit(session);
      }
      assertThat(failureCount).hasValue(1);

      assertThatThrownBy(() ->
              session.runTransaction(() -> {
                session.update("INSERT INTO item VALUES (1)");
                throw new IllegalStateException("abandoned");
              }))
          .hasMessage("abandoned");

      assertThat(session.runTransaction(() -> session.hasRow("SELECT 1 FROM item"))).isFalse();
    }
  }

  /** Only pragmas use {@link Connection#createStatement}. */
  private static Connection failCheckpoints(Connection connection, AtomicInteger failureCount) {
    return (Connection)
        Proxy.newProxyInstance(
            Connection.class.getClassLoader(),
            new Class<?>[] {Connection.class},
            (_, method, arguments) -> {
              if (method.getName().equals("createStatement")) {
                failureCount.incrementAndGet();
                connection.createStatement().execute("ROLLBACK");
                throw new SQLiteException("database or disk is full", SQLiteErrorCode.SQLITE_FULL);
              }
              return method.invoke(connection, arguments);
            });
  }
}
