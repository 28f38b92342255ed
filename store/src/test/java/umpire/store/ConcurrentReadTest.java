package umpire.store;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.Polling.awaitResult;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.http.Leaderboard;
import umpire.store.rating.RatingRepository;

/** Which calls use the read pool, and which stay in order behind writes. */
class ConcurrentReadTest extends EachDatabaseFixture {
  private static final String LEADERBOARD_SQL = "FROM standing s JOIN guest";
  private static final Guest ADA = new Guest("ada", "Ada");

  private final SqlInterceptor interceptor = new SqlInterceptor();

  @Override
  protected Database createDatabase() {
    return interceptor.wrapDatabase(super.createDatabase());
  }

  @BeforeEach
  void addGuest() {
    store.guests().addGuest(ADA, "hash", 0).join();
  }

  @Test
  void blockedLeaderboardQueriesDelayNoCommit() {
    List<CompletableFuture<Leaderboard>> leaderboards;
    try (var first = interceptor.blockBefore(LEADERBOARD_SQL)) {
      var firstLeaderboard = store.ratings().getLeaderboard("game");
      first.awaitHit();
      assertThat(awaitCommit(createWrite("a", 0, 1, createLiveListing("AAAAA")))).isEmpty();
      assertThat(awaitResult(store.guests().findGuestByTokenHash("hash"))).contains(ADA);

      try (var second = interceptor.blockBefore(LEADERBOARD_SQL)) {
        leaderboards = List.of(firstLeaderboard, store.ratings().getLeaderboard("game"));
        second.awaitHit();
        assertThat(awaitCommit(createWrite("a", 1, 2))).as("with the whole pool blocked").isEmpty();
        awaitResult(store.pingWriter());
        assertThat(leaderboards).noneMatch(CompletableFuture::isDone);
      }
    }
    assertThat(leaderboards).allMatch(leaderboard -> leaderboard.join().players().isEmpty());
  }

  @Test
  void replayReadsItsEntriesOnThePool() {
    var match = new SideWrite.FinishedMatch("m", "game", 1, 2, 0);
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA"), match));
    CompletableFuture<Optional<EncodedEntries>> replay;
    try (var breakpoint = interceptor.blockBefore("entries FROM journal")) {
      replay = store.rooms().findMatchJournal("m");
      breakpoint.awaitHit();
      assertThat(awaitCommit(createWrite("a", 3, 4))).isEmpty();
    }
    assertThat(replay.join().orElseThrow().decode()).isEqualTo(createEntries(1, 3));
  }

  @Test
  void blockedWriterDelaysOrderedReadsButNoPoolRead() {
    var bo = new Guest("bo", "Bo");
    List<CompletableFuture<?>> orderedReads;
    try (var breakpoint = interceptor.blockBefore("INSERT INTO guest")) {
      store.guests().addGuest(bo, "other", 0);
      breakpoint.awaitHit();
      orderedReads =
          List.of(
              store.guests().findGuests(Set.of("bo")),
              store.rooms().loadRoom("a"),
              store.rooms().listLiveRooms(),
              store.inventories().findInventory("game", "ada"),
              store.inventories().listInventories("a"),
              store.pingWriter());

      List.<CompletableFuture<?>>of(
              store.ratings().getLeaderboard("game"),
              store.ratings().getRating("ada", "game"),
              store.ratings().getCareer("ada"),
              store.ratings().listMatches("ada", RatingRepository.Cursor.NEWEST, 1),
              store.ratings().findMatch("ada", "m"),
              store.identities().listRoomsOfPlayer("ada", "", 1),
              store.guests().findGuestByTokenHash("hash"),
              store.rooms().findRoomByCode("AAAAA", 0),
              store.rooms().findMatchJournal("m"),
              store.results().listResults("ada", 1),
              store.bans().listBannedGuests())
          .forEach(Polling::awaitResult);
      assertThat(orderedReads).noneMatch(CompletableFuture::isDone);
    }
    assertThat(orderedReads.getFirst().join()).isEqualTo(List.of(bo));
  }

  @Test
  void poolConnectsOnDemandAndAtMostTwice() {
    assertThat(interceptor.getReaderConnectAttemptCount()).isZero();

    for (int i = 0; i < 10; i++) {
      store.bans().listBannedGuests().join();
    }
    assertThat(interceptor.getReaderConnectAttemptCount()).isOne();

    Stream.generate(store.bans()::listBannedGuests)
        .limit(200)
        .toList()
        .forEach(Polling::awaitResult);
    assertThat(interceptor.getReaderConnectAttemptCount()).isLessThanOrEqualTo(2);
  }

  @Test
  void closeFinishesCallsThatUseBothTheWriterAndThePool() {
    var match = new SideWrite.FinishedMatch("m", "game", 0, 2, 0);
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA"), match));
    List<CompletableFuture<?>> calls =
        List.of(store.rooms().findMatchJournal("m"), store.identities().eraseGuest("ada"));

    store.close();

    assertThat(calls).allMatch(call -> call.state() == Future.State.SUCCESS);
  }

  private Set<String> awaitCommit(RoomWrite write) {
    return awaitResult(store.rooms().commit(List.of(write)));
  }
}
