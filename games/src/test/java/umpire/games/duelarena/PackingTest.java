package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.owned;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.wear;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

class PackingTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;

  @AfterEach
  void theLedgerAgrees() {
    assertThat(owned(ada)).isEqualTo(yard.table.ledger().holdings(ada));
  }

  @Test
  void wearingSwapsIntoTheSameSlotAndOthersSeeIt() {
    int slot = slot(ada, "fang-dagger");
    wear(ada, "fang-dagger");
    assertThat(slot(ada, "thorn-whip")).isEqualTo(slot);
    assertThat(yard.bo.view().players().get(ada.seat()).gear())
        .extracting(index -> Yard.GAME.defaults().items().get(index).id())
        .containsExactly(
            "wool-cape", "iron-greaves", "iron-mail", "iron-helm", "oak-shield", "fang-dagger");
    assertThat(ada.tries(new Move.Equip(slot(ada, "coins")))).isEqualTo("NOT_WEARABLE");
  }

  @Test
  void aTwoHandedWeaponAndAShieldPushEachOtherOff() {
    wear(ada, "storm-greatsword");
    assertThat(me(ada).equipment()).doesNotContainKey(Slot.SHIELD);
    wear(ada, "oak-shield");
    assertThat(me(ada).equipment()).doesNotContainKey(Slot.WEAPON);
  }

  @Test
  void aFullInventoryRefusesAndLosesNothing() {
    wear(ada.plays(new Move.Unequip(Slot.SHIELD)), "oak-shield");
    Stream.of(Slot.values())
        .filter(slot -> slot != Slot.SHIELD && slot != Slot.WEAPON)
        .limit(8)
        .forEach(slot -> ada.plays(new Move.Unequip(slot)));
    assertThat(ada.tries(new Move.Unequip(Slot.AMMO))).isEqualTo("INVENTORY_FULL");
    assertThat(ada.tries(new Move.Equip(slot(ada, "storm-greatsword"))))
        .isEqualTo("INVENTORY_FULL");
    yard.walk(ada, Yard.HOSPITAL);
    assertThat(ada.tries(new Move.Withdraw("gilded-helm", 1))).isEqualTo("INVENTORY_FULL");
  }

  @Test
  void theBankIsInTheHospital() {
    assertThat(
            List.of(
                new Move.Deposit(0, 1), new Move.Withdraw("gilded-helm", 1), new Move.Restock()))
        .allSatisfy(move -> assertThat(ada.tries(move)).isEqualTo("NOT_AT_BANK"));
    yard.walk(ada, Yard.HOSPITAL);
    ada.plays(new Move.Deposit(0, 70_000)).plays(new Move.Withdraw("coins", 20_000));
    assertThat(me(ada).bank()).contains(new Stack("coins", 50_000));
    assertThat(me(ada).inventory().getFirst()).contains(new Stack("coins", 50_000));
    for (long quantity : List.of(0L, -1L, 50_001L, Long.MIN_VALUE)) {
      assertThat(ada.tries(new Move.Deposit(0, quantity))).isEqualTo("BAD_QUANTITY");
      assertThat(ada.tries(new Move.Withdraw("coins", quantity))).isEqualTo("BAD_QUANTITY");
    }
    assertThat(ada.tries(new Move.Withdraw("crown", 1))).isEqualTo("NO_SUCH_ITEM");
  }

  @Test
  void restockingReplacesWhatIsGoneAndNeverAddsToIt() {
    var kit = owned(ada);
    ada.plays(new Move.Unequip(Slot.AMMO)).plays(new Move.Unequip(Slot.HEAD));
    for (String item : List.of("iron-arrows", "iron-helm", "roast-pike", "roast-pike")) {
      ada.plays(new Move.Drop(slot(ada, item)));
    }
    yard.walk(ada, Yard.HOSPITAL);
    for (int visit = 0; visit < 3; visit++) {
      ada.plays(new Move.Restock());
      assertThat(owned(ada)).isEqualTo(kit);
      ada.plays(new Move.Deposit(slot(ada, "roast-pike"), 1));
    }
    assertThat(me(ada).bank()).contains(new Stack("iron-dagger", 1), new Stack("roast-pike", 1));
  }

  @Test
  void arrowsJoinThoseThatAreWorn() {
    yard.walk(ada, Yard.HOSPITAL);
    ada.plays(new Move.Unequip(Slot.AMMO)).plays(new Move.Deposit(slot(ada, "iron-arrows"), 50));
    wear(ada, "iron-arrows");
    wear(ada.plays(new Move.Restock()), "iron-arrows");
    assertThat(me(ada).equipment()).containsEntry(Slot.AMMO, new Stack("iron-arrows", 200));
  }

  @Test
  void suppliesAreNotWastedOutsideAFight() {
    assertThat(ada.tries(new Move.Use(slot(ada, "roast-pike")))).isEqualTo("NOT_IN_DUEL");
    assertThat(ada.tries(new Move.Use(slot(ada, "coins")))).isEqualTo("NOT_USABLE");
  }

  @Test
  void depositAllEmptiesTheInventoryOnlyAtTheBank() {
    assertThat(ada.tries(new Move.DepositAll())).isEqualTo("NOT_AT_BANK");
    yard.walk(ada, Yard.HOSPITAL);

    ada.plays(new Move.DepositAll());

    assertThat(me(ada).inventory()).containsOnly(Optional.empty());
    assertThat(Yard.owned(ada)).isEqualTo(yard.table.ledger().holdings(ada));
  }

  @Test
  void depositAllLeavesAStakedSlot() {
    yard.reach(DuelState.CONFIRMING).walk(ada, Yard.HOSPITAL);

    ada.plays(new Move.DepositAll());

    assertThat(me(ada).inventory().stream().flatMap(Optional::stream))
        .containsExactly(new Stack("coins", 100_000));
  }
}
