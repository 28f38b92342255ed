package umpire.store.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createResultWrite;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.store.BanRepository;
import umpire.engine.spi.store.StoredResult;

class PlayerContractTest extends StoreContract {
  @Test
  void guestIsFoundByTokenHashAndById() {
    var guest = new Guest("g", "Çağla 🎲");
    assertThat(store.guests().addGuest(guest, "hash", 0).join()).isEqualTo(guest);
    restartStore();

    assertThat(store.guests().findGuestByTokenHash("hash").join()).contains(guest);
    assertThat(store.guests().findGuestByTokenHash("other").join()).isEmpty();
    assertThat(store.guests().findGuests(Set.of("g", "h")).join()).containsExactly(guest);
  }

  @Test
  void guestWithAStoredIdOrTokenHashIsRejected() {
    var ada = new Guest("ada", "Ada");
    store.guests().addGuest(ada, "hash", 0).join();

    assertThatThrownBy(store.guests().addGuest(new Guest("ada", "Other"), "other", 0)::join)
        .isInstanceOf(CompletionException.class);
    assertThatThrownBy(store.guests().addGuest(new Guest("bo", "Bo"), "hash", 0)::join)
        .isInstanceOf(CompletionException.class);
    assertThat(store.guests().findGuests(Set.of("ada", "bo")).join()).containsExactly(ada);
    assertThat(store.guests().findGuestByTokenHash("other").join()).isEmpty();
  }

  @Test
  void findGuestsSeesAGuestWhoseWriteHasNotCompleted() {
    var ada = new Guest("ada", "Ada");
    store.guests().addGuest(ada, "hash", 0);

    assertThat(store.guests().findGuests(Set.of("ada")).join()).containsExactly(ada);
  }

  @Test
  void onlyAStoredGuestIsBannedAndBothChangesAreIdempotent() {
    store.guests().addGuest(new Guest("ada", "Ada"), "hash", 0).join();
    BanRepository bans = store.bans();

    assertThat(bans.setBanned("unknown", true).join()).isFalse();
    assertThat(bans.setBanned("ada", true).join()).isTrue();
    assertThat(bans.setBanned("ada", true).join()).isTrue();
    assertThat(bans.listBannedGuests().join()).containsExactly("ada");
    assertThat(bans.setBanned("ada", false).join()).isTrue();
    assertThat(bans.setBanned("ada", false).join()).isTrue();
    assertThat(bans.listBannedGuests().join()).isEmpty();
  }

  @Test
  void roomsOfAPlayerAreListedOnceInPages() {
    var seat = new SideWrite.SeatTaken("ada");
    for (String roomId : List.of("c", "a", "b")) {
      commit(createWrite(roomId, 0, 1, createLiveListing(roomId), seat, seat));
    }
    assertThat(commit(createWrite("a", 1, 2, seat, new SideWrite.SeatTaken("bo")))).isEmpty();
    assertThat(commit(createWrite("fenced", 1, 2, seat))).containsExactly("fenced");
    restartStore();

    assertThat(store.seats().listRoomsOfPlayer("ada", "", 2).join()).containsExactly("a", "b");
    assertThat(store.seats().listRoomsOfPlayer("ada", "b", 2).join()).containsExactly("c");
    assertThat(store.seats().listRoomsOfPlayer("bo", "", 2).join()).containsExactly("a");
    assertThat(store.seats().listRoomsOfPlayer("cy", "", 2).join()).isEmpty();
  }

  @Test
  void resultsAreListedForEachHumanSideNewestFirst() {
    var sides =
        List.of(
            createSide(0, "ada"),
            new MatchResult.Side(1, Optional.empty(), List.of()),
            createSide(2, "bo"));
    var result =
        new MatchResult(
            new Outcome(List.of(2), "end"), Optional.of(new RawJson("{\"n\":1}")), sides);
    commit(
        createWrite(
            "a",
            0,
            1,
            createLiveListing("AAAAA"),
            new SideWrite.PlayerResult("m1", "game", 9, false, result),
            new SideWrite.PlayerResult("m3", "game", 5, false, result),
            new SideWrite.PlayerResult("m2", "other", 9, false, result)));
    restartStore();

    assertThat(store.results().listResults("ada", 9).join())
        .map(StoredResult::id)
        .containsExactly("m2", "m1", "m3");
    assertThat(store.results().listResults("bo", 1).join())
        .containsExactly(new StoredResult("bo", "m2", "other", 9, 2, result));
    assertThat(store.results().listResults("cy", 9).join()).isEmpty();
  }

  @Test
  void resultListsAtMost16SidesButIsStoredForEveryPlayer() {
    var sides = IntStream.range(0, 20).mapToObj(seat -> createSide(seat, "p" + seat)).toList();
    var result = new MatchResult(new Outcome(List.of(), "end"), Optional.empty(), sides);
    commit(
        createWrite(
            "a",
            0,
            1,
            createLiveListing("AAAAA"),
            new SideWrite.PlayerResult("m", "game", 0, false, result)));

    StoredResult stored = store.results().listResults("p19", 9).join().getFirst();

    assertThat(stored.seat()).isEqualTo(19);
    assertThat(stored.result().sides()).isEqualTo(sides.subList(0, 16));
  }

  @Test
  void duplicateResultRejectsItsWrite() {
    RoomWrite valid = createResultWrite("ada", "bo", 1, true, 0);
    SideWrite stored = valid.sideWrites().getLast();
    SideWrite unstored = createResultWrite("ada", "cy", 2, true, 0).sideWrites().getLast();
    var listing = createLiveListing("AAAAA");

    assertThat(commit(valid, createWrite("a", 0, 1, listing, unstored, unstored)))
        .containsExactly("a");
    assertThat(commit(createWrite("a", 0, 1, listing, unstored, stored))).containsExactly("a");
    assertThat(store.results().listResults("ada", 9).join()).hasSize(1);
    assertThat(store.results().listResults("cy", 9).join()).isEmpty();
  }

  private static MatchResult.Side createSide(int seat, String player) {
    return new MatchResult.Side(seat, Optional.of(player), List.of());
  }
}
