package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Me;

class BannedGearTest {
  private final Yard yard = new Yard();

  @Test
  void gearThatGoesToTheBankIsAnnouncedAndAllGearIsWornAgain() {
    Me before = me(yard.ada);
    yard.reach(
        DuelState.CONFIRMING,
        Stream.of(Slot.values()).map(Move.ToggleSlot::new).toArray(Move[]::new));
    List<String> announcedIds = duel(yard.ada).gearToBank().orElseThrow();

    yard.agree().ticks(5);
    assertThat(me(yard.ada).equipment()).isEmpty();
    assertThat(me(yard.ada).bank())
        .filteredOn(stack -> !before.bank().contains(stack))
        .extracting(Stack::item)
        .containsExactlyInAnyOrderElementsOf(announcedIds);
    yard.bo.plays(new Move.Forfeit());

    for (var player : List.of(yard.ada, yard.bo)) {
      assertThat(me(player).equipment()).isEqualTo(before.equipment());
      assertThat(me(player).bank()).isEqualTo(before.bank());
      assertThat(Yard.owned(player)).isEqualTo(yard.table.ledger().holdings(player));
    }
  }

  @Test
  void aRestoredTwoHandedWeaponDisplacesTheWeaponAndShieldOfTheFight() {
    Yard.wear(yard.ada, "storm-greatsword");
    Map<Slot, Stack> expectedGear = me(yard.ada).equipment();
    yard.fight(Rule.FUN_WEAPONS);
    Yard.wear(yard.ada, "rubber-haddock");
    Yard.wear(yard.ada, "oak-shield");

    yard.bo.plays(new Move.Forfeit());

    assertThat(me(yard.ada).equipment()).isEqualTo(expectedGear);
    assertThat(Yard.owned(yard.ada)).isEqualTo(yard.table.ledger().holdings(yard.ada));
  }
}
