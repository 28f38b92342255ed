package umpire.store.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.TestWrites.createLedgerUpdate;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.ledger.StoredProfile;
import umpire.store.TestWrites;
import umpire.testkit.fake.MemoryStore;

class LedgerContractTest extends StoreContract {
  private static final LedgerAccount ADA = LedgerAccount.holdings("ada");

  @BeforeEach
  void giveAda100CoinsInRoomA() {
    commit(
        createWrite("a", 0, 1, createLiveListing("AAAAA")),
        createWrite("b", 0, 1, createLiveListing("BBBBB")));
    assertThat(claimAdasInventory("a").toBelongings(StoredProfile::json)).isEmpty();
    assertThat(
            tryCommitChanges(
                "a", new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "coins", 100)))
        .isTrue();
  }

  @Test
  void inventoryStaysClaimedAcrossRestartsUntilItsRoomReleasesIt() {
    var profile = new RawJson("{\"hat\":\"ü\"}");
    tryCommitChanges(
        "a",
        new LedgerChange.Posting(ADA, LedgerAccount.escrow("ada"), "coins", 30),
        new LedgerChange.ProfileUpdate("ada", profile, 7));
    tryCommitChanges("b", new LedgerChange.Release("ada"));
    restartStore();

    var expected =
        new PlayerInventory(
            "ada",
            "a",
            new TreeMap<>(Map.of("coins", 70L)),
            new TreeMap<>(Map.of("coins", 30L)),
            Optional.of(new StoredProfile(profile, Optional.of(7))));
    assertThat(claimAdasInventory("b")).isEqualTo(expected);
    assertThat(store.inventories().listInventories("a").join()).containsExactly(expected);
    tryCommitChanges("a", new LedgerChange.Release("ada"));
    assertThat(store.inventories().findInventory("game", "ada").join())
        .contains(
            new PlayerInventory(
                "ada", "", expected.holdings(), expected.escrow(), expected.profile()));
    assertThat(store.inventories().findInventory("game", "bo").join()).isEmpty();
    assertThat(claimAdasInventory("b").room()).isEqualTo("b");
    assertThat(store.inventories().listInventories("a").join()).isEmpty();
  }

  @Test
  void eachGameHasItsOwnLedger() {
    PlayerInventory inventory = store.inventories().claimInventory("other", "ada", "b").join();

    assertThat(inventory.room()).isEqualTo("b");
    assertThat(inventory.holdings()).isEmpty();
  }

  @Test
  void writeThatOverdrawsOrChangesAnotherRoomsInventoryStoresNothing() {
    var payment = new LedgerChange.Posting(ADA, LedgerAccount.SINK, "coins", 60);

    assertThat(tryCommitChanges("a", payment, payment)).isFalse();
    assertThat(tryCommitChanges("a", new LedgerChange.Posting(ADA, LedgerAccount.SINK, "gems", 1)))
        .isFalse();
    assertThat(tryCommitChanges("b", payment)).isFalse();
    assertThat(tryCommitChanges("b", new LedgerChange.ProfileUpdate("ada", new RawJson("{}"), 1)))
        .isFalse();
    assertThat(claimAdasInventory("a").holdings()).isEqualTo(Map.of("coins", 100L));
    assertThat(loadRoom("a").nextPosition()).isEqualTo(2);
    assertThat(loadRoom("b").nextPosition()).isEqualTo(1);
    assertThat(listLedgerFaults()).isEmpty();
  }

  @Test
  void overdraftRejectsEveryOtherPartOfItsWrite() {
    RoomWrite write =
        createWrite(
            "a",
            2,
            3,
            createLiveListing("OTHER"),
            new SideWrite.ChatMessage(2, 0, "ada", "hello", 0),
            new SideWrite.SeatTaken("ada"),
            createLedgerUpdate(new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "gems", 1)),
            createLedgerUpdate(new LedgerChange.Posting(ADA, LedgerAccount.SINK, "coins", 101)),
            createLedgerUpdate(new LedgerChange.Release("ada")));
    PlayerInventory expected = claimAdasInventory("a");

    assertThat(commit(write, createWrite("b", 1, 2))).containsExactly("a");

    assertThat(claimAdasInventory("b")).isEqualTo(expected);
    assertThat(loadRoom("a").code()).contains("AAAAA");
    assertThat(loadRoom("a").chat()).isEmpty();
    assertThat(store.seats().listRoomsOfPlayer("ada", "", 9).join()).isEmpty();
    assertThat(listLedgerFaults()).isEmpty();
  }

  @Test
  void postingsApplyInOrderAndMustBePositive() {
    var credit = new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "coins", 50);
    var debit = new LedgerChange.Posting(ADA, LedgerAccount.SINK, "coins", 150);

    assertThat(tryCommitChanges("a", debit, credit)).isFalse();
    assertThat(
            tryCommitChanges("a", new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "coins", 0)))
        .isFalse();
    assertThat(tryCommitChanges("a", credit, debit)).isTrue();
    assertThat(claimAdasInventory("a").holdings()).isEqualTo(Map.of("coins", 0L));
  }

  @Test
  void transferRequiresTheInventoriesOfBothPlayers() {
    var transfer = new LedgerChange.Posting(ADA, LedgerAccount.holdings("bo"), "coins", 40);
    var auditEntry = new LedgerChange.AuditEntry("gift", List.of("ada", "bo"), new RawJson("{}"));
    assertThat(tryCommitChanges("a", transfer)).isFalse();

    store.inventories().claimInventory("game", "bo", "a").join();

    assertThat(tryCommitChanges("a", transfer, auditEntry)).isTrue();
    assertThat(store.inventories().listInventories("a").join())
        .map(inventory -> inventory.player() + inventory.holdings())
        .containsExactlyInAnyOrder("ada{coins=60}", "bo{coins=40}");
    assertThat(listLedgerFaults()).isEmpty();
  }

  @Test
  void claimOfARoomThatIsNotStoredCanBeTaken() {
    assertThat(store.inventories().claimInventory("game", "bo", "unknown").join().room())
        .isEqualTo("unknown");

    assertThat(store.inventories().claimInventory("game", "bo", "b").join().room()).isEqualTo("b");
  }

  @Test
  void releaseAppliesToEveryGameThatTheRoomHasClaimed() {
    store.inventories().claimInventory("other", "ada", "a").join();

    tryCommitChanges("a", new LedgerChange.Release("ada"));

    assertThat(store.inventories().listInventories("a").join()).isEmpty();
  }

  @Test
  void nulInAnItemIsStoredAsTheReplacementCharacter() {
    tryCommitChanges("a", new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "a\0b", 1));

    assertThat(claimAdasInventory("a").holdings()).containsOnlyKeys("coins", "a\ufffdb");
  }

  @Test
  void inventoryCallsSeeACommitThatHasNotCompleted() {
    var payment = createLedgerUpdate(new LedgerChange.Posting(ADA, LedgerAccount.SINK, "coins", 1));
    var oldInventory = store.inventories().findInventory("game", "ada").join();
    setMemoryStoreMode(MemoryStore.Mode.SLOW);
    store
        .rooms()
        .commit(
            List.of(
                createWrite(
                    "a", 2, 3, payment, createLedgerUpdate(new LedgerChange.Release("ada")))));
    var inventories = store.inventories().listInventories("a");
    var inventory = store.inventories().findInventory("game", "ada");
    var claim = store.inventories().claimInventory("game", "ada", "b");
    setMemoryStoreMode(MemoryStore.Mode.WORKING);

    assertThat(inventories.join()).isEmpty();
    assertThat(claim.join().room()).isEqualTo("b");
    assertThat(inventory.join().orElseThrow().holdings())
        .isNotEqualTo(oldInventory.orElseThrow().holdings())
        .isEqualTo(claim.join().holdings());
  }

  private PlayerInventory claimAdasInventory(String roomId) {
    return store.inventories().claimInventory("game", "ada", roomId).join();
  }

  private boolean tryCommitChanges(String roomId, LedgerChange... changes) {
    long end = loadRoom(roomId).nextPosition();
    SideWrite[] updates =
        Stream.of(changes).map(TestWrites::createLedgerUpdate).toArray(SideWrite[]::new);
    return commit(createWrite(roomId, end, end + 1, updates)).isEmpty();
  }
}
