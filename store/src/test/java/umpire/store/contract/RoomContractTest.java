package umpire.store.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.LogCapture.captureStoreLog;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createIdleListing;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createSnapshot;
import static umpire.store.TestWrites.createWrite;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.store.TestWrites;
import umpire.testkit.fake.MemoryStore;

class RoomContractTest extends StoreContract {
  @Test
  void roomLoadsAsItsSnapshotAndTheLaterEntries() {
    var snapshotEntries = List.<JournalEntry>of(new JournalEntry.Reopened());
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA")));
    commit(createWrite("a", 3, 5, createSnapshot(snapshotEntries, false)));
    commit(createWrite("a", 5, 6));
    restartStore();

    assertThat(loadRoom("a").entries().decode())
        .containsExactly(snapshotEntries.getFirst(), createEntries(5, 6).getFirst());
    assertThat(loadRoom("a").nextPosition()).isEqualTo(6);
    assertThat(store.rooms().listLiveRooms().join()).containsExactly("a");
    assertThat(store.rooms().loadRoom("b").join()).isEmpty();
  }

  @Test
  void secondWriterIsFencedWithoutFailingOtherRooms() {
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA")));

    assertThat(commit(createWrite("a", 2, 4), createWrite("b", 0, 1, createLiveListing("BBBBB"))))
        .containsExactly("a");
    assertThat(commit(createWrite("a", 4, 5))).containsExactly("a");
    assertThat(loadRoom("a").nextPosition()).isEqualTo(3);
    assertThat(loadRoom("b").nextPosition()).isEqualTo(1);
  }

  @Test
  void writeWithDuplicateKeyStoresNothingAndFailsNoOtherRoom() {
    var message = new SideWrite.ChatMessage(1, 0, "p", "hello", 0);
    commit(
        createWrite("a", 0, 1, createLiveListing("AAAAA")),
        createWrite("b", 0, 1, createLiveListing("BBBBB")));

    RoomWrite[] writes = {
      createWrite("a", 1, 2, message, message), createWrite("b", 1, 2, message)
    };
    assertThat(captureStoreLog(() -> assertThat(commit(writes)).containsExactly("a"))).isEmpty();
    assertThat(loadRoom("a").nextPosition()).isEqualTo(1);
    assertThat(loadRoom("a").chat()).isEmpty();
    assertThat(loadRoom("b").chat()).containsExactly(message);
    assertThat(commit(createWrite("a", 1, 2))).isEmpty();
  }

  @Test
  void codeIsHeldUntilItExpires() {
    commit(createWrite("a", 0, 1, createIdleListing("AAAAA", 100)));

    assertThat(store.rooms().findRoomByCode("AAAAA", 99).join()).contains("a");
    assertThat(store.rooms().findRoomByCode("AAAAA", 100).join()).isEmpty();
    assertThat(
            commit(
                createWrite(
                    "b", 0, 1, new SideWrite.Listing("AAAAA", true, 99, 0, Optional.empty()))))
        .containsExactly("b");
    assertThat(
            commit(
                createWrite(
                    "b", 0, 1, new SideWrite.Listing("AAAAA", true, 100, 0, Optional.empty()))))
        .isEmpty();
    assertThat(store.rooms().findRoomByCode("AAAAA", 1000).join()).contains("b");
    assertThat(loadRoom("a").code()).isEmpty();
  }

  @Test
  void onlyTheLastChatMessagesLoadOldestFirst() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    for (int i = 1; i <= 60; i++) {
      var message = new SideWrite.ChatMessage(i, 0, "p", "'); --" + i, 0);
      store.rooms().commit(List.of(createWrite("a", i, i + 1, message)));
    }

    assertThat(loadRoom("a").chat())
        .hasSize(50)
        .isSortedAccordingTo(Comparator.comparing(SideWrite.ChatMessage::position));
    assertThat(loadRoom("a").chat().getLast().text()).isEqualTo("'); --60");
  }

  private static SideWrite.Listing createMatchListing(
      String code, boolean live, GameVersion version) {
    return new SideWrite.Listing(code, live, 0, 0, Optional.of(version));
  }

  @Test
  void idleMatchesAreListedByVersionUntilTheyEnd() {
    var first = new GameVersion("game", 1);
    var second = new GameVersion("game", 2);
    commit(
        createWrite("a", 0, 1, createMatchListing("AAAAA", false, first)),
        createWrite("b", 0, 1, createMatchListing("BBBBB", false, first)),
        createWrite("live", 0, 1, createMatchListing("CCCCC", true, first)),
        createWrite("d", 0, 1, createMatchListing("DDDDD", false, second)));
    assertThat(store.rooms().listIdleMatches(first::equals, 1).join().get(first)).hasSize(1);

    commit(createWrite("b", 1, 2, TestWrites.createIdleListing("BBBBB", 0)));
    assertThat(store.rooms().listIdleMatches(first::equals, 9).join())
        .isEqualTo(Map.of(first, List.of("a")));
  }

  @Test
  void blockingCodeSurvivesARestartUntilItIsCleared() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    store.rooms().setBlockingCode("a", Optional.of("code")).join();
    restartStore();
    assertThat(loadRoom("a").blockingCode()).contains("code");

    store.rooms().setBlockingCode("a", Optional.empty()).join();
    assertThat(loadRoom("a").blockingCode()).isEmpty();
  }

  @Test
  void matchJournalStartsAtTheMatchsFirstEntry() {
    var listing = createLiveListing("AAAAA");
    commit(
        createWrite("a", 0, 4, listing), createWrite("a", 4, 4, listing), createWrite("a", 4, 6));
    commit(createWrite("a", 6, 8, new SideWrite.FinishedMatch("m", "game", 2, 7, 0)));

    assertThat(store.rooms().findMatchJournal("m").join().orElseThrow().decode())
        .isEqualTo(createEntries(2, 8));
    assertThat(store.rooms().findMatchJournal("other").join()).isEmpty();
    assertThat(store.rooms().findRoomOfMatch("m").join()).contains("a");
  }

  @Test
  void nulIsStoredAsTheReplacementCharacter() {
    var message = new SideWrite.ChatMessage(0, 0, "p", "a\0b", 0);
    assertThat(commit(createWrite("a", 0, 1, createLiveListing("AAAAA"), message))).isEmpty();

    assertThat(loadRoom("a").chat().getFirst().text()).isEqualTo("a\ufffdb");
    assertThat(store.rooms().loadRoom("a\0").join()).isEmpty();
  }

  @Test
  void writesOfOneRoomInOneCommitApplyInOrder() {
    var listing = createLiveListing("AAAAA");

    assertThat(commit(createWrite("a", 0, 2, listing), createWrite("a", 2, 3))).isEmpty();
    assertThat(commit(createWrite("a", 3, 4), createWrite("a", 3, 5))).containsExactly("a");
    assertThat(commit(createWrite("b", 1, 2, createLiveListing("BBBBB")))).containsExactly("b");
    assertThat(commit()).isEmpty();

    assertThat(loadRoom("a").entries().decode()).isEqualTo(createEntries(0, 4));
    assertThat(store.rooms().loadRoom("b").join()).isEmpty();
    assertThat(store.rooms().findRoomByCode("BBBBB", 0).join()).isEmpty();
  }

  @Test
  void writeWithoutEntriesChangesTheListingAndIsFencedToo() {
    commit(createWrite("a", 0, 2, createLiveListing("AAAAA")));

    assertThat(commit(createWrite("a", 1, 1, createIdleListing("AAAAA", 7)))).containsExactly("a");
    assertThat(loadRoom("a").live()).isTrue();
    assertThat(commit(createWrite("a", 2, 2, createIdleListing("AAAAA", 7)))).isEmpty();

    assertThat(loadRoom("a"))
        .extracting(
            StoredRoom::code, StoredRoom::live, StoredRoom::expiresAt, StoredRoom::nextPosition)
        .containsExactly(Optional.of("AAAAA"), false, 7L, 2L);
    assertThat(store.rooms().listLiveRooms().join()).isEmpty();
  }

  @Test
  void roomWithoutAListingIsNotFound() {
    assertThat(commit(createWrite("a", 0, 1))).isEmpty();

    assertThat(store.rooms().loadRoom("a").join()).isEmpty();
    assertThat(store.rooms().listLiveRooms().join()).isEmpty();
  }

  @Test
  void roomThatTakesANewCodeReleasesItsOldOne() {
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA")));
    commit(createWrite("a", 1, 2, createLiveListing("BBBBB")));

    assertThat(store.rooms().findRoomByCode("AAAAA", 0).join()).isEmpty();
    assertThat(store.rooms().findRoomByCode("BBBBB", 0).join()).contains("a");
    assertThat(commit(createWrite("b", 0, 1, createLiveListing("AAAAA")))).isEmpty();
  }

  @Test
  void roomThatLostItsCodeTakesAnotherWithoutAffectingTheNewHolder() {
    commit(createWrite("a", 0, 1, createIdleListing("AAAAA", 0)));
    commit(createWrite("b", 0, 1, createLiveListing("AAAAA")));

    assertThat(commit(createWrite("a", 1, 2, createLiveListing("AAAAA")))).containsExactly("a");
    assertThat(commit(createWrite("a", 1, 2, createLiveListing("BBBBB")))).isEmpty();
    assertThat(store.rooms().findRoomByCode("AAAAA", 0).join()).contains("b");
    assertThat(loadRoom("a").code()).contains("BBBBB");
  }

  @Test
  void truncatingSnapshotKeepsThePositionTheFenceAndTheChat() {
    var snapshotEntries = List.<JournalEntry>of(new JournalEntry.Reopened());
    var message = new SideWrite.ChatMessage(0, 0, "p", "hello", 0);
    commit(createWrite("a", 0, 2, createLiveListing("AAAAA"), message));
    commit(createWrite("a", 2, 3, createSnapshot(createEntries(7, 9), true)));
    commit(createWrite("a", 3, 4, createSnapshot(snapshotEntries, true)));
    restartStore();

    assertThat(commit(createWrite("a", 0, 1))).containsExactly("a");
    assertThat(loadRoom("a").entries().decode()).isEqualTo(snapshotEntries);
    assertThat(loadRoom("a").nextPosition()).isEqualTo(4);
    assertThat(loadRoom("a").chat()).containsExactly(message);
  }

  @Test
  void matchJournalSurvivesASnapshotAndARestart() {
    commit(
        createWrite(
            "a",
            0,
            3,
            createLiveListing("AAAAA"),
            new SideWrite.FinishedMatch("m", "game", 1, 2, 0)));
    commit(createWrite("a", 3, 5, createSnapshot(List.of(), false)));
    restartStore();

    assertThat(store.rooms().findMatchJournal("m").join().orElseThrow().decode())
        .startsWith(createEntries(1, 3).toArray(JournalEntry[]::new));
  }

  @Test
  void storedMatchIdOrChatPositionIsRejected() {
    var match = new SideWrite.FinishedMatch("m", "game", 0, 0, 0);
    var message = new SideWrite.ChatMessage(0, 0, "p", "hello", 0);
    commit(createWrite("a", 0, 1, createLiveListing("AAAAA"), match, message));

    assertThat(commit(createWrite("a", 1, 2, message))).containsExactly("a");
    assertThat(commit(createWrite("b", 0, 1, createLiveListing("BBBBB"), match)))
        .containsExactly("b");
    assertThat(store.rooms().findRoomByCode("BBBBB", 0).join()).isEmpty();
  }

  @Test
  void orderedReadsSeeACommitThatHasNotCompleted() {
    setMemoryStoreMode(MemoryStore.Mode.SLOW);
    store.rooms().commit(List.of(createWrite("a", 0, 1, createLiveListing("AAAAA"))));
    var room = store.rooms().loadRoom("a");
    var liveRooms = store.rooms().listLiveRooms();
    setMemoryStoreMode(MemoryStore.Mode.WORKING);

    assertThat(room.join()).isPresent();
    assertThat(liveRooms.join()).containsExactly("a");
  }
}
