package umpire.store.maintenance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createIdleListing;
import static umpire.store.TestWrites.createLedgerUpdate;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createSnapshot;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.Seed;
import umpire.store.EachDatabaseFixture;
import umpire.store.Expiry;
import umpire.store.SqlStore;
import umpire.store.TestWrites;

class PruningTest extends EachDatabaseFixture {
  private static final long CUTOFF = 1000;
  private static final JournalEntry MATCH_ENDED =
      new JournalEntry.MatchEnded(
          Outcome.ABANDONED,
          1,
          new TreeMap<>(),
          new TreeMap<>(),
          Optional.empty(),
          Optional.empty());

  @Test
  void oldMatchesAndTheirRoomsAreDeletedPermanentlyInSeveralBatches() {
    commit(
        IntStream.range(0, 3 * Pruner.BATCH_SIZE)
            .mapToObj(i -> createFinishedRoom("r" + i, i, createIdleListing("r" + i, CUTOFF - 1)))
            .toArray(RoomWrite[]::new));
    appendEntries("lobby", createEntries(0, 1), createIdleListing("lobby", CUTOFF - 1));

    prune(CUTOFF);
    reopenStore();

    for (String table :
        List.of("room", "journal", "journal_end", "log", "snapshot", "chat", "finished")) {
      assertThat(queryLong("SELECT count(*) FROM " + table)).as(table).isZero();
    }
    assertThat(commit(createWrite("r0", 2, 3)))
        .as("a room that is still in memory")
        .containsExactly("r0");
    assertThat(commit(createWrite("r0", 0, 1, createLiveListing("AAAAA")))).isEmpty();
  }

  @Test
  void roomThatIsRecentLivePlayingOrInTheLedgerIsKept() {
    commit(
        createFinishedRoom("recent", CUTOFF, createIdleListing("recent", CUTOFF)),
        createFinishedRoom("used", 0, createIdleListing("used", CUTOFF)),
        createFinishedRoom("live", 0, createLiveListing("live")),
        createFinishedRoom("rematch", 0, createIdleListing("rematch", 0)),
        createFinishedRoom("staked", 0, createIdleListing("staked", 0)),
        createFinishedRoom("holding", 0, createIdleListing("holding", 0)));
    appendEntries("rematch", List.of(createMatchStarted(2)), createIdleListing("rematch", 0));
    appendEntries("waiting", List.of(createMatchStarted(0)), createIdleListing("waiting", 0));
    store.inventories().claimInventory("game", "bo", "holding").join();
    store.inventories().claimInventory("game", "ada", "staked").join();
    appendEntries(
        "staked",
        createEntries(0, 1),
        createLedgerUpdate(
            new LedgerChange.Posting(
                LedgerAccount.SOURCE, LedgerAccount.holdings("ada"), "coins", 5)),
        createLedgerUpdate(new LedgerChange.Release("ada")));
    var roomIds = List.of("recent", "used", "live", "rematch", "staked", "holding", "waiting");
    var expectedEntries = Lists.map(roomIds, roomId -> loadRoom(roomId).entries().decode());

    prune(CUTOFF);
    reopenStore();

    assertThat(Lists.map(roomIds, roomId -> loadRoom(roomId).entries().decode()))
        .isEqualTo(expectedEntries);
    assertThat(roomIds)
        .filteredOn(matchId -> store.rooms().findMatchJournal(matchId).join().isPresent())
        .containsOnly("recent");
    assertThat(roomIds)
        .filteredOn(roomId -> !loadRoom(roomId).chat().isEmpty())
        .containsOnly("recent");
    assertThat(listLedgerFaults()).isEmpty();
    assertThat(store.inventories().claimInventory("game", "ada", "live").join().holdings())
        .containsEntry("coins", 5L);
  }

  @Test
  void activeRoomLosesItsOldMatchButNoEntryOfTheCurrentOne() {
    commit(createFinishedRoom("a", 0, createLiveListing("AAAAA")));
    prune(0);
    var secondMatch = List.of(createMatchStarted(2));
    var message = new SideWrite.ChatMessage(2, 0, "ada", "again", CUTOFF);
    appendEntries("a", secondMatch, message, createSnapshot(secondMatch, false));

    prune(CUTOFF);
    reopenStore();

    assertThat(queryLong("SELECT min(start) FROM journal")).isEqualTo(2);
    assertThat(loadRoom("a").entries().decode()).isEqualTo(secondMatch);
    assertThat(loadRoom("a").chat()).containsExactly(message);
    appendEntries(
        "a", List.of(MATCH_ENDED), new SideWrite.FinishedMatch("second", "game", 2, 3, CUTOFF));
    assertThat(store.rooms().findMatchJournal("second").join().orElseThrow().decode())
        .containsExactly(createMatchStarted(2), MATCH_ENDED);
  }

  @Test
  void keptRoomIsDeletedAfterItsMatchHasEndedAndExpired() {
    appendEntries("a", List.of(createMatchStarted(0)), createIdleListing("a", 1));
    prune(CUTOFF);
    appendEntries("a", List.of(MATCH_ENDED), createIdleListing("a", 2 * CUTOFF));

    prune(2 * CUTOFF);
    assertThat(store.rooms().loadRoom("a").join()).isPresent();
    prune(3 * CUTOFF);
    assertThat(store.rooms().loadRoom("a").join()).isEmpty();
  }

  @Test
  void truncatedMatchIsNotFoundAndDeletedRoomHoldsNoInventory() {
    commit(
        createFinishedRoom("a", CUTOFF, createLiveListing("AAAAA")),
        createFinishedRoom("deleted", 0, createIdleListing("deleted", 0)));
    prune(0);
    appendEntries("a", createEntries(0, 1));
    prune(CUTOFF);
    appendEntries("a", createEntries(0, 1), createSnapshot(createEntries(0, 1), true));
    store.inventories().claimInventory("game", "ada", "deleted").join();

    assertThat(store.rooms().findMatchJournal("a").join()).isEmpty();
    assertThat(store.inventories().claimInventory("game", "ada", "a").join().room()).isEqualTo("a");
  }

  @Test
  void oldChatOfARoomThatNeverEndsIsDeleted() {
    var recentMessage = new SideWrite.ChatMessage(1, 0, "ada", "new", CUTOFF);
    appendEntries(
        "world",
        createEntries(0, 2),
        createLiveListing("AAAAA"),
        new SideWrite.ChatMessage(0, 0, "ada", "old", CUTOFF - 1),
        recentMessage);

    prune(CUTOFF);

    assertThat(loadRoom("world").chat()).containsExactly(recentMessage);
  }

  @Test
  void expiryDeletesOnlyUnansweredRoomsAndGuestsWhoNeverPlayed() {
    for (String name :
        List.of(
            "creator",
            "first",
            "second",
            "visitor",
            "resident",
            "giver",
            "taker",
            "winner",
            "loser",
            "banned",
            "recent")) {
      executeSql(
          "INSERT INTO guest VALUES ('%1$s', '%1$s', '%1$s', %2$d)"
              .formatted(name, name.equals("recent") ? CUTOFF : 0));
    }
    createChallenge("unanswered", "creator");
    createChallenge("answered", "first", "second");
    for (String name : List.of("visitor", "resident", "giver", "taker")) {
      store.inventories().claimInventory("game", name, "world").join();
      appendEntries(
          "world",
          createEntries(0, 1),
          createLiveListing("world"),
          new SideWrite.SeatTaken(name),
          createLedgerUpdate(
              new LedgerChange.Posting(
                  name.equals("taker") ? LedgerAccount.holdings("giver") : LedgerAccount.SOURCE,
                  LedgerAccount.holdings(name),
                  "coins",
                  5)));
    }
    for (String name : List.of("visitor", "giver", "taker")) {
      appendEntries(
          "world", createEntries(0, 1), createLedgerUpdate(new LedgerChange.Release(name)));
    }
    commit(TestWrites.createResultWrite("winner", "loser", 0, false, 0));
    store.bans().setBanned("banned", true).join();
    assertThatThrownBy(() -> Expiry.run(database, CUTOFF)).hasMessageContaining("another server");
    store.close();

    Expiry expiry = Expiry.run(database, CUTOFF);

    store = new SqlStore(database);
    assertThat(expiry).isEqualTo(new Expiry(1, 2));
    assertThat(store.rooms().loadRoom("unanswered").join()).isEmpty();
    assertThat(queryLong("SELECT count(*) FROM guest WHERE id IN ('creator', 'visitor')")).isZero();
    assertThat(queryLong("SELECT count(*) FROM posting")).isEqualTo(3);
    assertThat(listLedgerFaults()).isEmpty();
  }

  private void createChallenge(String roomId, String... players) {
    var setup =
        new MatchSetup("m", "game", 1, 1, new RawJson("{}"), Seed.generate(new Random(1)), 0, 1);
    appendEntries(
        roomId,
        List.of(new JournalEntry.MatchStarted(0, setup, false, Optional.empty(), Optional.empty())),
        createIdleListing(roomId, 0));
    for (int seat = 0; seat < players.length; seat++) {
      appendEntries(
          roomId,
          List.of(
              new JournalEntry.Seated(
                  seat, new Occupant.Person(players[seat], 0, 0, false, false, Optional.empty()))),
          new SideWrite.SeatTaken(players[seat]));
    }
  }

  private void appendEntries(String roomId, List<JournalEntry> entries, SideWrite... sideWrites) {
    long end = store.rooms().loadRoom(roomId).join().map(StoredRoom::nextPosition).orElse(0L);
    assertThat(commit(createWrite(roomId, end, entries, sideWrites))).isEmpty();
  }

  private static JournalEntry createMatchStarted(long position) {
    var setup =
        new MatchSetup("m", "game", 1, 1, new RawJson("{}"), Seed.generate(new Random(1)), 2, 0);
    return new JournalEntry.MatchStarted(
        position, setup, false, Optional.empty(), Optional.empty());
  }

  /** Creates the write of a room with one finished match, whose id is {@code roomId}. */
  private static RoomWrite createFinishedRoom(
      String roomId, long endedAt, SideWrite.Listing listing) {
    return createWrite(
        roomId,
        0,
        List.of(createMatchStarted(0), MATCH_ENDED),
        listing,
        new SideWrite.FinishedMatch(roomId, "game", 0, 1, endedAt),
        new SideWrite.ChatMessage(0, 0, "ada", "hello", endedAt));
  }
}
