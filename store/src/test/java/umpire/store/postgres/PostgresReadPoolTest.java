package umpire.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.LogCapture.captureStoreLog;
import static umpire.store.Polling.waitUntil;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.engine.protocol.Guest;
import umpire.store.Database;
import umpire.store.Postgres;
import umpire.store.SqlInterceptor;
import umpire.store.SqlStore;
import umpire.store.StoreException;
import umpire.store.StoreFixture;
import umpire.store.jdbc.SqlSession;

/** The read pool's connections through timeouts, restarts and outages. */
class PostgresReadPoolTest extends StoreFixture {
  private final SqlInterceptor interceptor = new SqlInterceptor();
  private String url;

  @Override
  protected Database createDatabase() {
    url = Postgres.createDatabase();
    interceptor.setReaderInitSql("SET application_name = 'reader'");
    // Shared, so that a test can open a second store through a proxy.
    return interceptor.wrapDatabase(Database.postgres(url).shared());
  }

  @Test
  void readerHoldsNoAdvisoryLockAndNoIdleTransaction() {
    store.bans().listBannedGuests().join();

    assertThat(countReaders("state = 'idle'")).isOne();
    assertThat(countReaders("pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"))
        .isZero();
  }

  @Test
  void readerIsReadOnlyAndHasTimeouts() throws SQLException {
    try (var session = new SqlSession(getDriver()::openReaderConnection)) {
      assertThat(session.findRow("SHOW transaction_read_only", row -> row.getString(1)))
          .contains("on");
      assertThat(session.findRow("SHOW statement_timeout", row -> row.getString(1))).contains("4s");
      assertThat(session.getConnection().getNetworkTimeout()).isEqualTo(5000);
    }
  }

  @Test
  void readSucceedsAfterTheIdleSessionTimeout() {
    interceptor.setReaderInitSql(
        "SET application_name = 'reader'; SET idle_session_timeout = '2s'");
    store.bans().listBannedGuests().join();
    waitUntil("PostgreSQL has closed the idle session", () -> countReaders("true") == 0);

    assertThat(captureStoreLog(() -> store.bans().listBannedGuests().join())).isEmpty();
    assertThat(interceptor.getReaderConnectAttemptCount()).isEqualTo(2);
  }

  @Test
  void outageIsLoggedOnceAndTheFirstReadAfterItSucceeds() {
    openBothReaders(store);
    List<String> log =
        captureStoreLog(() -> {
          Postgres.stop();
          try {
            for (int i = 0; i < 3; i++) {
              assertThatThrownBy(store.bans().listBannedGuests()::join)
                  .cause()
                  .isInstanceOf(StoreException.class);
              assertThatThrownBy(store.pingWriter()::join)
                  .cause()
                  .isInstanceOf(StoreException.class);
            }
          } finally {
            Postgres.start();
          }
          openBothReaders(store);
          waitUntil("the writer has reconnected", () -> hasSucceeded(store.pingWriter()));
        });

    assertThat(String.join("\n", log))
        .containsOnlyOnce("ERROR")
        .containsOnlyOnce("the store can't save")
        .containsOnlyOnce("the store works again");
  }

  @Test
  void firstReadsAfterADatabaseRestartSucceed() {
    openBothReaders(store);
    Postgres.stop();
    Postgres.start();

    openBothReaders(store);
  }

  @Test
  void statementTimeoutOfAReadIsNotRetriedAndFailsNoWrite() {
    interceptor.setReaderInitSql("SET statement_timeout = '1s'");
    store.bans().listBannedGuests().join();
    executeSql("DROP TABLE barred; CREATE VIEW barred AS SELECT pg_sleep(60)::text AS guest");

    CompletableFuture<Set<String>> queuedCommit;
    try (var breakpoint = interceptor.blockBefore("INSERT INTO guest")) {
      store.guests().addGuest(new Guest("ada", "Ada"), "hash", 0);
      breakpoint.awaitHit();
      queuedCommit =
          store.rooms().commit(List.of(createWrite("a", 0, 1, createLiveListing("AAAAA"))));
      assertThatThrownBy(store.bans().listBannedGuests()::join)
          .hasMessageContaining("statement timeout");
    }

    assertThat(queuedCommit.join()).isEmpty();
    assertThat(interceptor.getReaderConnectAttemptCount()).isOne();
  }

  @Test
  void partitionFailsEveryQueuedReadWithOneTimeout() throws IOException {
    try (var proxy = new PartitionProxy(getDatabasePort());
        var proxiedStore = openStoreThrough(proxy)) {
      proxiedStore.bans().listBannedGuests().join();
      proxy.startPartition();

      var reads = Stream.generate(proxiedStore.bans()::listBannedGuests).limit(1000).toList();

      assertThat(reads).noneMatch(PostgresReadPoolTest::hasSucceeded);
      // One read timed out on the open connection, and one while connecting. No other one waited.
      assertThat(interceptor.getReaderConnectAttemptCount()).isEqualTo(2);
      proxy.endPartition();
      assertThat(proxiedStore.bans().listBannedGuests().join()).isEmpty();
    }
  }

  @Test
  void connectionsThatWereIdleDuringAPartitionAreNotReused() throws IOException {
    try (var proxy = new PartitionProxy(getDatabasePort());
        var proxiedStore = openStoreThrough(proxy)) {
      openBothReaders(proxiedStore);
      proxy.startPartition();
      assertThat(hasSucceeded(proxiedStore.pingWriter())).isFalse();
      proxy.endPartition();

      openBothReaders(proxiedStore);
    }
  }

  /** Runs two overlapping reads, and throws unless both succeed. */
  private void openBothReaders(SqlStore target) {
    CompletableFuture<?> firstRead;
    try (var breakpoint = interceptor.blockBefore("FROM barred")) {
      firstRead = target.bans().listBannedGuests();
      breakpoint.awaitHit();
      target.bans().listBannedGuests().join();
    }
    firstRead.join();
  }

  private long countReaders(String condition) {
    return queryLong(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND"
            + " application_name = 'reader' AND "
            + condition);
  }

  private int getDatabasePort() {
    return URI.create(url.substring("jdbc:".length())).getPort();
  }

  private SqlStore openStoreThrough(PartitionProxy proxy) {
    String proxyUrl = url.replace(":" + getDatabasePort() + "/", ":" + proxy.getPort() + "/");
    return new SqlStore(interceptor.wrapDatabase(Database.postgres(proxyUrl).shared()));
  }

  private static boolean hasSucceeded(CompletableFuture<?> call) {
    return call.handle((_, failure) -> failure == null).join();
  }
}
