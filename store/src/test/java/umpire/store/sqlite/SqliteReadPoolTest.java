package umpire.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.LogCapture.captureStoreLog;
import static umpire.store.Polling.awaitResult;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createIdleListing;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createSnapshot;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.store.Database;
import umpire.store.SqlInterceptor;
import umpire.store.SqlStore;
import umpire.store.StoreFixture;

/** The read pool beside compaction, pruning, erasure and a full disk. */
class SqliteReadPoolTest extends StoreFixture {
  private final SqlInterceptor interceptor = new SqlInterceptor();

  @Override
  protected Database createDatabase() {
    return interceptor.wrapDatabase(Database.inFolder(directory));
  }

  /** The first transaction precedes the copy of the tail, and the second follows it. */
  @ParameterizedTest
  @ValueSource(strings = {"in the first", "before the second"})
  void replayIsCompleteIfItsTailIsCompactedAroundEitherTransaction(String timing) {
    commitMatchAcrossTableAndTail();
    CompletableFuture<Optional<EncodedEntries>> replay;
    try (var breakpoint =
        timing.equals("in the first")
            ? interceptor.blockAfter("FROM finished f WHERE id")
            : interceptor.blockBefore("FROM finished f WHERE id", 1)) {
      replay = store.rooms().findMatchJournal("m");
      breakpoint.awaitHit();
      prune(0);
      commit(createWrite("a", 6, 7));
    }
    assertThat(replay.join().orElseThrow().decode()).isEqualTo(createEntries(1, 6));
  }

  @Test
  void replayIsEmptyIfItIsPrunedAfterItsTailWasCopied() {
    commitMatchAcrossTableAndTail();
    CompletableFuture<Optional<EncodedEntries>> replay;
    try (var breakpoint = interceptor.blockBefore("FROM finished f WHERE id", 1)) {
      replay = store.rooms().findMatchJournal("m");
      breakpoint.awaitHit();
      prune(100);
    }
    assertThat(replay.join()).isEmpty();
  }

  @Test
  void replayIsCompleteIfItIsPrunedDuringItsLastTransaction() {
    commitMatchAcrossTableAndTail();
    CompletableFuture<Optional<EncodedEntries>> replay;
    try (var breakpoint = interceptor.blockBefore("entries FROM journal")) {
      replay = store.rooms().findMatchJournal("m");
      breakpoint.awaitHit();
      prune(100);
      assertThat(queryLong("SELECT count(*) FROM journal")).isZero();
    }
    assertThat(replay.join().orElseThrow().decode()).isEqualTo(createEntries(1, 6));
  }

  @Test
  void erasureWaitsForAPoolTransactionWithoutDelayingCommits() throws IOException {
    Guest guest = addGuestWithChat("Zebulon");
    CompletableFuture<Guest> erasure;
    try (var breakpoint = interceptor.blockAfter("FROM barred")) {
      store.bans().listBannedGuests();
      breakpoint.awaitHit();
      erasure = store.identities().eraseGuest(guest.id());
      awaitResult(store.pingWriter());

      assertThat(
              awaitResult(
                  store
                      .rooms()
                      .commit(List.of(createWrite("b", 0, 1, createLiveListing("BBBBB"))))))
          .isEmpty();
      assertThat(erasure).isNotDone();
      assertThat(filesContain("Zebulon")).isTrue();
    }
    awaitResult(erasure);
    assertThat(filesContain("Zebulon")).isFalse();
  }

  @Test
  void erasureLeavesNoTextInTheFilesWhileThePoolIsSaturated() throws IOException {
    var isDone = new AtomicBoolean();
    Runnable readLoop =
        () -> {
          while (!isDone.get()) {
            store.ratings().getLeaderboard("game").join();
          }
        };
    var readers =
        Stream.generate(() -> CompletableFuture.runAsync(readLoop, Thread::startVirtualThread))
            .limit(4)
            .toList();
    try {
      for (int i = 0; i < 20; i++) {
        Guest guest = addGuestWithChat("Zebulon" + i);
        store.identities().eraseGuest(guest.id()).join();
        assertThat(filesContain(guest.name())).as(guest.name()).isFalse();
      }
    } finally {
      isDone.set(true);
    }
    readers.forEach(CompletableFuture::join);
  }

  @Test
  void fullDatabaseIsReadableAndItsOutageIsLoggedOnce() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    prune(0);
    // SQLite raises the limit to the current size, and reports growth as a full disk.
    interceptor.setWriterInitSql("PRAGMA max_page_count = 1");
    reopenStore();

    List<String> log =
        captureStoreLog(() -> {
          for (int i = 0; i < 3; i++) {
            assertThat(commit(createWrite("a", 1, 1000))).containsExactly("a");
            assertThat(store.rooms().findRoomByCode("AAAAA", 0).join()).contains("a");
            assertThat(loadRoom("a").nextPosition()).isOne();
          }
        });

    assertThat(log)
        .filteredOn(line -> !line.contains(" WARN "))
        .singleElement()
        .asString()
        .contains("the store can't save", "full");
  }

  @Test
  void inMemoryDatabaseReadsOnTheWriterThread() {
    try (var memoryStore = new SqlStore(interceptor.wrapDatabase(Database.inMemory()))) {
      var match = new SideWrite.FinishedMatch("m", "game", 1, 2, 0);
      memoryStore
          .rooms()
          .commit(List.of(createWrite("a", 0, 3, createLiveListing("AAAAA"), match)))
          .join();

      assertThat(memoryStore.rooms().findRoomByCode("AAAAA", 0).join()).contains("a");
      assertThat(memoryStore.rooms().findMatchJournal("m").join().orElseThrow().decode())
          .isEqualTo(createEntries(1, 3));
      assertThat(memoryStore.identities().eraseGuest("ada").join().name())
          .isEqualTo(Guest.ERASED_NAME);
      assertThat(interceptor.getReaderConnectAttemptCount()).isZero();
    }
  }

  /** Positions 0 to 2 are in the journal table, and 3 to 5 in the tail. It expires at time 50. */
  private void commitMatchAcrossTableAndTail() {
    commit(createWrite("a", 0, 3, createIdleListing("AAAAA", 50)));
    prune(0);
    commit(createWrite("a", 3, 4));
    commit(
        createWrite(
            "a",
            4,
            6,
            new SideWrite.FinishedMatch("m", "game", 1, 5, 50),
            createSnapshot(List.of(), false)));
  }

  private Guest addGuestWithChat(String name) {
    String id = UUID.randomUUID().toString();
    var message = new SideWrite.ChatMessage(0, 0, id, name + " was here", 0);
    assertThat(commit(createWrite(id, 0, 1, createLiveListing(id), message))).isEmpty();
    return store.guests().addGuest(new Guest(id, name), id, 0).join();
  }

  /** Another process reads the files, because closing one would release this process's locks. */
  private boolean filesContain(String text) throws IOException {
    var grep = new ProcessBuilder("grep", "-rqF", text, directory.toString()).start();
    int exitCode = grep.onExit().join().exitValue();
    assertThat(exitCode).as("the exit code of grep").isIn(0, 1);
    return exitCode == 0;
  }
}
