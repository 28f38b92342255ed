package umpire.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.LogCapture.captureStoreLog;
import static umpire.store.Polling.waitUntil;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.store.Database;
import umpire.store.SqlStore;
import umpire.store.StoreFixture;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.jdbc.WriterThread;

/** The log, the WAL and the data directory. */
class SqliteTest extends StoreFixture {
  @Override
  protected Database createDatabase() {
    return Database.inFolder(directory);
  }

  @Test
  void journalsStayCompleteAcrossCompactionsAndRestarts() {
    var random = new Random(1);
    long[] endPositions = new long[200];
    for (int round = 1; round <= 120; round++) {
      var writes = new ArrayList<RoomWrite>();
      for (int i = 0; i < endPositions.length; i++) {
        if (endPositions[i] == 0 || random.nextBoolean()) {
          long start = endPositions[i];
          endPositions[i] += 1 + random.nextInt(8);
          writes.add(createWrite("r" + i, start, endPositions[i], createLiveListing("C" + i)));
        }
      }
      assertThat(store.rooms().commit(writes).join()).isEmpty();
      if (round == 5 || round == 10) {
        reopenStore();
      }
    }
    assertThat(queryLong("SELECT sum(length(stretches)) FROM log"))
        .isLessThan(SqliteJournal.MAX_LOG_BYTES * 5 / 4);
    reopenStore();
    long lastPosition = endPositions[0]++;
    var match = new SideWrite.FinishedMatch("m", "game", 7, lastPosition, 0);
    commit(createWrite("r0", lastPosition, lastPosition + 1, match));

    for (int i = 0; i < endPositions.length; i++) {
      assertThat(loadRoom("r" + i).entries().decode()).isEqualTo(createEntries(0, endPositions[i]));
    }
    assertThat(store.rooms().findMatchJournal("m").join().orElseThrow().decode())
        .isEqualTo(createEntries(7, endPositions[0]));
    assertThat(queryLong("SELECT sum(length(entries)) FROM journal"))
        .isGreaterThan(SqliteJournal.MAX_LOG_BYTES);
  }

  @Test
  void previousServersLogIsCompactedWithoutAnotherCommit() {
    commit(
        IntStream.range(0, 200)
            .mapToObj(i -> createWrite("r" + i, 0, 3, createLiveListing("C" + i)))
            .toArray(RoomWrite[]::new));
    reopenStore();

    waitUntil("the log is empty", () -> queryLong("SELECT count(*) FROM log") == 0);

    assertThat(loadRoom("r199").entries().decode()).isEqualTo(createEntries(0, 3));
  }

  @Test
  void filesAreOwnerOnlyInADirectoryWithSpecialCharacters() throws IOException {
    Path dataDirectory = directory.resolve("oyun verisi?#%20ü");
    try (var otherStore = new SqlStore(Database.inFolder(dataDirectory));
        var files = Files.walk(dataDirectory)) {
      otherStore.guests().addGuest(new Guest("g", "G"), "hash", 0).join();
      for (Path file : files.toList()) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
            .endsWith("------");
      }
    }
    assertThat(dataDirectory.resolve("umpire.db")).isNotEmptyFile();
  }

  @Test
  void commitsAreSynchronousAndForeignKeysAreEnforced() {
    try (var session = new SqlSession(getDriver()::openWriterConnection)) {
      assertThat(session.findRow("PRAGMA synchronous", row -> row.getInt(1)))
          .as("FULL")
          .contains(2);
      assertThat(session.findRow("PRAGMA foreign_keys", row -> row.getInt(1))).contains(1);
    }
    assertThat(directory.resolve("umpire.db-wal")).exists();
  }

  /** The JDBC driver's commit begins the next transaction at once. */
  @Test
  void anIdleStoreHoldsNoTransactionOpen() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    loadRoom("a");
    store.rooms().findRoomByCode("AAAAA", 0).join();

    executeSql("PRAGMA wal_checkpoint(TRUNCATE)");
    assertThat(directory.resolve("umpire.db-wal")).isEmptyFile();
  }

  @Test
  void writeOnAStaleSnapshotIsRetried() {
    var attemptCount = new AtomicInteger();
    var writerSession = new SqlSession(getDriver()::openWriterConnection);
    var writer =
        new WriterThread(writerSession, getDriver().openJournal(writerSession)::runTransaction);
    try (var executor = new StoreExecutor(writer, Optional.empty(), exception -> exception)) {
      Function<SqlSession, Integer> work =
          session -> {
            session.hasRow("SELECT 1 FROM guest WHERE id = 'g'");
            if (attemptCount.incrementAndGet() == 1) {
              store.guests().addGuest(new Guest("h", "H"), "other", 0).join();
            }
            return session.update("INSERT INTO guest VALUES ('g', 'hash', 'G', 0)");
          };
      assertThat(captureStoreLog(() -> executor.write(work).join())).isEmpty();
    }
    assertThat(attemptCount).hasValue(2);
    assertThat(store.guests().findGuests(Set.of("g", "h")).join()).hasSize(2);
  }

  @Test
  void longReaderBlocksNoCommitAndTheWalShrinksAfterIt() throws IOException {
    Path wal = directory.resolve("umpire.db-wal");
    long end = 0;
    try (var reader = new SqlSession(getDriver()::openToolConnection)) {
      reader.hasRow("SELECT count(*) FROM room");
      for (; Files.size(wal) <= SqliteDriver.WAL_SIZE_LIMIT_BYTES; end += 5000) {
        assertThat(commit(createWrite("a", end, end + 5000, createLiveListing("AAAAA")))).isEmpty();
      }
    }
    commit(createWrite("a", end, end + 1));
    commit(createWrite("a", end + 1, end + 2));

    assertThat(Files.size(wal)).isLessThanOrEqualTo(SqliteDriver.WAL_SIZE_LIMIT_BYTES);
  }

  @Test
  void aBackgroundCheckpointLetsTheWalRestartBeforeACommitWouldCheckpointIt() throws IOException {
    var checkpointer = new WalCheckpointer(getDriver()::openWriterConnection);
    int pageCount = 0;
    try (var session = new SqlSession(getDriver()::openWriterConnection)) {
      session.runTransaction(() -> session.update("CREATE TABLE padding (bytes BLOB)"));
      for (; pageCount < 3 * WalCheckpointer.CHECKPOINT_INTERVAL_PAGES; pageCount += 20) {
        session.runTransaction(
            () -> session.update("INSERT INTO padding VALUES (zeroblob(20 * 4096))"));
        checkpointer.handleCommit(session);
        checkpointer.awaitCheckpoint();
      }

      assertThat(Files.size(directory.resolve("umpire.db-wal")) / 4096).isBetween(2000L, 2500L);
    }
  }

  @Test
  void sharingIsRejected() {
    assertThatThrownBy(database::shared).hasMessageContaining("only PostgreSQL can be shared");
  }
}
