package umpire.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.LogCapture.captureLog;
import static umpire.store.Polling.waitUntil;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.engine.journal.StoredRoom;
import umpire.store.Database;
import umpire.store.LedgerAuditor;
import umpire.store.Postgres;
import umpire.store.SqlStore;
import umpire.store.StoreFixture;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.WriterThread;

/** The server's lock, timeouts, restarts and passwords. */
class PostgresTest extends StoreFixture {
  private static final String ADVISORY_LOCKS =
      """
      pg_locks JOIN pg_database d ON d.oid = database
      WHERE locktype = 'advisory' AND datname = current_database()\
      """;

  private String url;

  @Override
  protected Database createDatabase() {
    url = Postgres.createDatabase();
    return Database.postgres(url);
  }

  @Test
  void nodesMigrateConcurrentlyAndShareADatabaseButNotWithAStandaloneServer() {
    assertThatThrownBy(() -> new SqlStore(database.shared()))
        .hasMessageEndingWith("a server that is not part of a cluster is using the database");

    Database emptyDatabase = Database.postgres(Postgres.createDatabase());
    List<CompletableFuture<SqlStore>> startingNodes =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    () -> new SqlStore(emptyDatabase.shared()), Thread::startVirtualThread))
            .limit(3)
            .toList();
    List<SqlStore> nodes = Lists.map(startingNodes, CompletableFuture::join);
    assertThatThrownBy(() -> new SqlStore(emptyDatabase))
        .hasMessageContaining("another server is using");
    nodes.forEach(SqlStore::close);
    new SqlStore(emptyDatabase).close();
  }

  @Test
  void serverThatLostItsLockWritesNothingUntilItReacquiresIt() throws SQLException {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    try (Connection otherServer = getDriver().openToolConnection()) {
      // One statement, so that the store can't reconnect in between.
      otherServer
          .createStatement()
          .execute(
              "SELECT pg_terminate_backend(pid), pg_advisory_lock(classid::bigint << 32 |"
                  + " objid::bigint) FROM "
                  + ADVISORY_LOCKS);

      assertThat(commit(createWrite("a", 1, 2)))
          .as("on the terminated connection")
          .containsExactly("a");
      assertThat(commit(createWrite("a", 1, 2))).as("on a new connection").containsExactly("a");
    }
    assertThat(loadRoomWithRetries("a").nextPosition()).isOne();
  }

  @Test
  void idleServerReacquiresItsLockAfterADatabaseRestart() {
    Postgres.stop();
    Postgres.start();

    waitUntil("the lock is held", () -> queryLong("SELECT count(*) FROM " + ADVISORY_LOCKS) > 0);

    assertThatThrownBy(() -> new SqlStore(database))
        .hasMessageContaining("another server is using");
  }

  @Test
  void frozenDatabaseFailsEveryQueuedCallWithOneTimeout() throws IOException {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    long backendPid = queryLong("SELECT pid FROM " + ADVISORY_LOCKS);
    sendSignal("STOP", backendPid);
    String log;
    try {
      log =
          captureLog(() -> {
            var loads = Stream.generate(() -> store.rooms().loadRoom("a")).limit(1000).toList();
            assertThat(commit(createWrite("a", 1, 2))).containsExactly("a");
            assertThat(loads).allMatch(CompletableFuture::isCompletedExceptionally);
          });
    } finally {
      sendSignal("CONT", backendPid);
    }

    assertThat(log).containsOnlyOnce("the store can't save");
    assertThat(loadRoomWithRetries("a").nextPosition()).isOne();
  }

  @Test
  void keepAliveAbortsAStatementThatHasNoTimeout() {
    String sleep = "SELECT pg_sleep(100)";
    var writerSession = new SqlSession(getDriver()::openToolConnection);
    try (var writer = new WriterThread(writerSession, Runnable::run);
        var keepAlive = new ConnectionKeepAlive(writerSession, writer)) {
      var blockedRead = writer.read(session -> session.hasRow(sleep));
      waitUntil(
          "the statement is running",
          () ->
              queryLong("SELECT count(*) FROM pg_stat_activity WHERE query = '" + sleep + "'") > 0);

      waitUntil(
          "the statement has ended",
          () -> {
            keepAlive.checkConnection();
            return blockedRead.isDone();
          });

      assertThat(blockedRead).isCompletedExceptionally();
    }
  }

  @Test
  void commitsAreSynchronousEvenIfTheDatabaseDefaultIsNot() {
    store.close();
    String query = "SELECT (current_setting('synchronous_commit') = 'on')::int";
    try (var session = new SqlSession(getDriver()::openWriterConnection)) {
      assertThat(queryLong(query)).isZero();
      assertThat(session.findRow(query, row -> row.getInt(1))).contains(1);
    }
  }

  @Test
  void emptyOrNonUtf8DatabaseIsNamedInTheError() {
    String name = "latin_" + database.toString().replaceFirst(".*/", "");
    executeSql("CREATE DATABASE " + name + " TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'");
    Database latin = Database.postgres(url.replaceFirst("test\\d+", name));

    assertThatThrownBy(() -> new SqlStore(latin))
        .hasMessageEndingWith("/" + name + ": its encoding is LATIN1, and must be UTF8");
    assertThatThrownBy(() -> LedgerAuditor.audit(latin, _ -> {}))
        .hasMessageStartingWith("there is no store to read at 127.0.0.1:");
  }

  @Test
  void passwordIsUsedButAppearsInNoErrorOrLogOfAMalformedUrl() {
    store.close();
    String hostAndName = database.toString();
    String host = hostAndName.substring(0, hostAndName.indexOf('/'));
    var invalidUrls =
        List.of(
            "jdbc:postgresql://" + host + "/none?user=postgres&password=hunter2",
            "postgres://nobody:hunter2@" + hostAndName,
            "postgres://nobody:hun/hunter2@" + hostAndName,
            "postgres://nobody:%hunter2@" + hostAndName,
            "jdbc:postgresql://" + hostAndName + "?user=nobody&password=a&hunter2",
            "jdbc:postgresql://" + hostAndName + "?user=nobody;password=hunter2",
            "jdbc:postgresql://" + hostAndName + "&password=hunter2",
            "jdbc:postgresql://" + hostAndName + "/more?password=hunter2",
            "jdbc:postgresql://127.0.0.1:99999/name?password=hunter2",
            "jdbc:postgresql:" + hostAndName + "?password=hunter2");
    Runnable openEachUrl =
        () -> {
          for (String invalidUrl : invalidUrls) {
            assertThatThrownBy(() -> new SqlStore(Database.postgres(invalidUrl)))
                .satisfies(Throwable::printStackTrace);
          }
          new SqlStore(Database.postgres(url + "&password=hunter2")).close();
          new SqlStore(Database.postgres(" postgresql://postgres:@+hunter2@" + hostAndName))
              .close();
        };

    assertThat(captureLog(openEachUrl))
        .contains("\"nobody\" does not exist")
        .doesNotContain("hunter2");
    var dataSource =
        PostgresUrl.parse("postgres://ada:p@ss+%2F@" + hostAndName).createDataSource(Map.of());
    assertThat(dataSource).extracting("user", "password").containsExactly("ada", "p@ss+/");
  }

  /** The database releases a closed session's lock shortly after the client has closed it. */
  private StoredRoom loadRoomWithRetries(String roomId) {
    for (int attempt = 1; ; attempt++) {
      try {
        return loadRoom(roomId);
      } catch (CompletionException e) {
        assertThat(attempt).as("%s", e).isLessThan(20);
      }
    }
  }

  private static void sendSignal(String signal, long pid) throws IOException {
    var kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start();
    assertThat(kill.onExit().join().exitValue()).isZero();
  }
}
