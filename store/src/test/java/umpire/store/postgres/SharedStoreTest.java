package umpire.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.LogCapture.captureStoreLog;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createIdleListing;
import static umpire.store.TestWrites.createLedgerUpdate;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createResultWrite;
import static umpire.store.TestWrites.createSnapshot;
import static umpire.store.TestWrites.createWrite;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.ShardLease;
import umpire.store.Database;
import umpire.store.Postgres;
import umpire.store.SqlStore;
import umpire.store.StoreFixture;
import umpire.store.jdbc.SqlSession;

/** Two nodes write to one PostgreSQL database, each with its own connection and thread. */
class SharedStoreTest extends StoreFixture {
  private static final int RACE_COUNT = 60;
  private static final SideWrite GRANT_ONE_COIN =
      createLedgerUpdate(
          new LedgerChange.Posting(
              LedgerAccount.SOURCE, LedgerAccount.holdings("ada"), "coins", 1));

  private SqlStore otherStore;

  @Override
  protected Database createDatabase() {
    return Database.postgres(Postgres.createDatabase()).shared();
  }

  @BeforeEach
  void openOtherStore() {
    otherStore = new SqlStore(database);
  }

  @AfterEach
  void closeOtherStore() {
    otherStore.close();
  }

  @Test
  void exactlyOneOfTwoWritesAtOnePositionSucceedsAndTheOtherFailsAlone() {
    var expectedEntries = new ArrayList<JournalEntry>();
    for (int i = 0; i < RACE_COUNT; i++) {
      int position = i;
      List<Set<String>> failedRooms =
          raceCommits(nodeName ->
              List.of(
                  createNodeWrite(nodeName, nodeName, position, createLiveListing(nodeName)),
                  createNodeWrite(nodeName, "shared", position, createLiveListing("SHARE"))));
      assertThat(failedRooms).containsExactlyInAnyOrder(Set.of(), Set.of("shared"));
      expectedEntries.add(new JournalEntry.Kicked(failedRooms.getFirst().isEmpty() ? "a" : "b"));
    }
    assertThat(loadRoom("shared").entries().decode()).isEqualTo(expectedEntries);
    assertThat(List.of(loadRoom("a").nextPosition(), loadRoom("b").nextPosition()))
        .containsOnly((long) RACE_COUNT);
  }

  @Test
  void resultsFromBothNodesAreRatedSeriallyAndAtMostThreePerDay() {
    int dayCount = 15;
    for (int i = 0; i < dayCount; i++) {
      long endedAt = Duration.ofDays(2L * i).toMillis();
      List<Set<String>> failedRooms =
          raceCommits(nodeName -> {
            // The nodes write the players in opposite orders, which a deadlock requires.
            List<RoomWrite> writes =
                List.of(
                    createResultWrite("ada", "bo", endedAt, true, 0),
                    createResultWrite("bo", "ada", endedAt, true, 0),
                    createResultWrite("cy", "ada", endedAt, true, 1));
            return nodeName.equals("a") ? writes : writes.reversed();
          });
      assertThat(failedRooms).containsOnly(Set.of());
    }

    assertThat(queryLong("SELECT wins FROM standing WHERE player = 'ada'"))
        .isEqualTo(4L * dayCount);
    assertThat(queryLong("SELECT count(DISTINCT nth) FROM played WHERE player = 'ada'"))
        .isEqualTo(5L * dayCount);
    assertThat(queryLong("SELECT sum(rating) FROM standing")).isEqualTo(3 * 1500);
    String wrongChangeCountQuery =
        """
        SELECT count(*) FROM played me JOIN played rival ON rival.id = me.id AND rival.player = me.rival
        WHERE me.gain <> round(32 * ((me.result LIKE '%[' || me.seat || ']%')::int
          - 1 / (1 + 10 ^ ((rival.rating - rival.gain - me.rating + me.gain) / 400.0))))\
        """;
    assertThat(queryLong(wrongChangeCountQuery)).isZero();
  }

  @Test
  void leaseIsLostToAnotherNode() {
    ShardLease oldLease = store.acquireLease(7).join();
    var writes = List.of(createWrite("a", 0, 1, createLiveListing("AAAAA")));

    ShardLease newLease = otherStore.acquireLease(7).join();

    assertThatThrownBy(oldLease.commit(writes)::join).hasMessageContaining("lease");
    assertThat(newLease.commit(writes).join()).isEmpty();
  }

  @Test
  void staleWriterIsFencedEvenIfItsPositionWasTruncatedOrItWritesNoEntry() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    commit(createWrite("a", 1, 2));
    commit(createWrite("a", 2, 3, createSnapshot(createEntries(0, 1), true)));
    var listing = createIdleListing("AAAAA", 0);
    RoomRepository otherRooms = otherStore.rooms();

    assertThat(queryLong("SELECT min(start) FROM journal")).isOne();
    assertThat(otherRooms.commit(List.of(createWrite("a", 0, 1, listing))).join())
        .containsExactly("a");
    assertThat(otherRooms.commit(List.of(createWrite("a", 2, 2, listing))).join())
        .containsExactly("a");
    assertThat(otherRooms.listLiveRooms().join()).containsExactly("a");
  }

  @Test
  void newOrExpiredCodeGoesToOneRoom() {
    for (int i = 0; i < RACE_COUNT; i++) {
      String code = "C" + i;
      if (i % 2 == 0) {
        commit(createWrite("old" + code, 0, 1, createIdleListing(code, 0)));
      }
      List<Set<String>> failedRooms =
          raceCommits(
              nodeName -> List.of(createWrite(nodeName + code, 0, 1, createLiveListing(code))));

      assertThat(failedRooms).filteredOn(Set::isEmpty).hasSize(1);
      assertThat(otherStore.rooms().findRoomByCode(code, 0).join())
          .contains((failedRooms.getFirst().isEmpty() ? "a" : "b") + code);
    }
  }

  @Test
  void roomsCreatedInOppositeOrdersDeadlockButEachIsCreatedOnce() {
    List<RoomWrite> writes =
        IntStream.range(0, 64)
            .mapToObj(i -> createWrite("r" + i, 0, 1, createLiveListing("C" + i)))
            .toList();
    List<Set<String>> failedRooms =
        raceCommits(nodeName -> nodeName.equals("a") ? writes : writes.reversed());

    assertThat(failedRooms.stream().flatMap(Set::stream))
        .containsExactlyInAnyOrderElementsOf(Lists.map(writes, RoomWrite::room));
    assertThat(store.rooms().listLiveRooms().join()).hasSize(64);
  }

  @Test
  void inventoryGoesToOneRoomAndOnlyThatRoomChangesItsBalance() {
    commit(
        createWrite("a", 0, 1, createLiveListing("AAAAA")),
        createWrite("b", 0, 1, createLiveListing("BBBBB")));
    var release = createLedgerUpdate(new LedgerChange.Release("ada"));
    for (long coins = 0; coins < RACE_COUNT; coins++) {
      List<PlayerInventory> claims =
          raceCalls((node, roomId) -> node.inventories().claimInventory("game", "ada", roomId));
      assertThat(claims.getFirst()).isEqualTo(claims.getLast());
      assertThat(claims.getFirst().holdings().getOrDefault("coins", 0L)).isEqualTo(coins);

      var endPositions =
          Map.of("a", loadRoom("a").nextPosition(), "b", loadRoom("b").nextPosition());
      String losingRoom = claims.getFirst().room().equals("a") ? "b" : "a";
      List<Set<String>> failedRooms =
          raceCommits(roomId ->
              List.of(
                  createNodeWrite(
                      roomId, roomId, endPositions.get(roomId), GRANT_ONE_COIN, release)));
      assertThat(failedRooms).containsExactlyInAnyOrder(Set.of(), Set.of(losingRoom));
    }
    assertThat(listLedgerFaults()).isEmpty();
  }

  @Test
  void loadsAndAuditsSeeOneSnapshotWhileAnotherNodeWrites() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    store.inventories().claimInventory("game", "ada", "a").join();
    var isDone = new AtomicBoolean();
    var writeLoop =
        CompletableFuture.runAsync(() -> {
          for (long position = 1; !isDone.get(); position++) {
            var snapshot = createSnapshot(createEntries(position, position + 1), true);
            var message = new SideWrite.ChatMessage(position, 0, "ada", "hello", 0);
            assertThat(
                    commit(
                        createWrite(
                            "a", position, position + 1, GRANT_ONE_COIN, snapshot, message)))
                .isEmpty();
          }
        });
    try {
      for (int i = 0; i < 200; i++) {
        StoredRoom room = otherStore.rooms().loadRoom("a").join().orElseThrow();
        assertThat(room.entries().decode())
            .isEqualTo(createEntries(room.nextPosition() - 1, room.nextPosition()));
        assertThat(room.chat()).allMatch(message -> message.position() < room.nextPosition());
      }
      for (int i = 0; i < 5; i++) {
        assertThat(listLedgerFaults()).isEmpty();
      }
    } finally {
      isDone.set(true);
    }
    writeLoop.join();
  }

  @Test
  void frozenNodeBlocksOnlyItsOwnRoom() throws SQLException {
    commit(
        createWrite("a", 0, 1, createLiveListing("AAAAA")),
        createWrite("b", 0, 1, createLiveListing("BBBBB")));
    try (var frozenSession = new SqlSession(getDriver()::openWriterConnection)) {
      frozenSession.update("UPDATE journal_end SET stop = 2 WHERE room = 'a'");

      assertThat(commit(createWrite("a", 1, 2), createWrite("b", 1, 2))).containsExactly("a");
      // This blocks until PostgreSQL has ended the frozen session.
      executeSql("UPDATE journal_end SET stop = stop WHERE room = 'a'");
      assertThat(commit(createWrite("a", 1, 2))).isEmpty();
      assertThatThrownBy(frozenSession.getConnection()::commit).isInstanceOf(SQLException.class);
    }
  }

  /** Calls nodes "a" and "b" concurrently, and asserts that neither logs the race. */
  private <T> List<T> raceCalls(BiFunction<SqlStore, String, CompletableFuture<T>> call) {
    var results = new ArrayList<T>();
    Runnable callBothNodes =
        () ->
            List.of(call.apply(store, "a"), call.apply(otherStore, "b"))
                .forEach(future -> results.add(future.join()));
    assertThat(captureStoreLog(callBothNodes)).isEmpty();
    return results;
  }

  private List<Set<String>> raceCommits(Function<String, List<RoomWrite>> writesOfNode) {
    return raceCalls((node, nodeName) -> node.rooms().commit(writesOfNode.apply(nodeName)));
  }

  /** Creates a write whose one entry names the node that wrote it. */
  private static RoomWrite createNodeWrite(
      String nodeName, String roomId, long position, SideWrite... sideWrites) {
    return createWrite(roomId, position, List.of(new JournalEntry.Kicked(nodeName)), sideWrites);
  }
}
