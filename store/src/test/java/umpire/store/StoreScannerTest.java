package umpire.store;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.StoredProfile;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.Seed;

class StoreScannerTest extends EachDatabaseFixture {
  private List<Object> scanStore() {
    var visited = new ArrayList<Object>();
    StoreScanner.scanStore(
        database,
        new StoreScanner.Visitor() {
          @Override
          public void visitRunningCode(Set<String> fingerprints) {
            visited.add(fingerprints);
          }

          @Override
          public void visitRoom(String roomId, LoadedRoom room) {
            visited.add(roomId);
          }

          @Override
          public void visitProfile(String game, StoredProfile profile) {
            visited.add(profile);
          }
        });
    return visited;
  }

  @Test
  void findsUnfinishedMatchesAndProfilesAndTheCodeOfARunningServerOnly() {
    var setup = new MatchSetup("m", "game", 1, 1, new RawJson("{}"), new Seed("00"), 2, 1);
    var start = new JournalEntry.MatchStarted(0, setup, false, Optional.empty(), Optional.empty());
    var profile = new StoredProfile(new RawJson("{}"), Optional.of(3));
    commit(
        createWrite("playing", 0, List.of(start), createLiveListing("AAAAA")),
        createWrite("lobby", 0, 1, createLiveListing("BBBBB")));
    store.inventories().claimInventory("game", "ada", "lobby").join();
    commit(
        createWrite(
            "lobby",
            1,
            2,
            TestWrites.createLedgerUpdate(
                new LedgerChange.ProfileUpdate("ada", profile.json(), 3))));
    store.recordRunningCode(Set.of("old")).join();
    store.recordRunningCode(Set.of("new")).join();

    assertThat(scanStore()).containsExactly(Set.of("new"), "playing", profile);
    closeStore();
    Polling.waitUntil(
        "the lock is released", () -> scanStore().equals(List.of(Set.of(), "playing", profile)));
    openStore();
  }
}
