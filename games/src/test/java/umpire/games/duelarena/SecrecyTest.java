package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.tile;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.terms.Rule;
import umpire.testkit.Player;

class SecrecyTest {
  record Observed(List<String> ada, List<String> bo, List<String> cy, List<String> spectator) {}

  /** Ada banks one thing and drops another. The others then try all that might tell them which. */
  static Observed whenAda(String banks, String drops, long stakes) {
    var yard = new Yard();
    var cy = yard.table.seat("Cy");
    var spectator = yard.table.spectator();
    yard.walk(yard.ada, Yard.HOSPITAL);
    yard.ada.plays(new Move.Deposit(slot(yard.ada, banks), 1));
    yard.ada.plays(new Move.Drop(slot(yard.ada, drops)));
    yard.walk(yard.ada, tile(yard.bo));
    yard.meet();
    yard.bo
        .plays(new Move.ToggleRule(Rule.FUN_WEAPONS))
        .plays(new Move.ToggleRule(Rule.FUN_WEAPONS));
    yard.agree();
    yard.ada.plays(new Move.Stake(slot(yard.ada, "coins"), stakes));
    yard.agree().agree().ticks(5);
    yard.table.crash(Duration.ofSeconds(1));
    List.of(yard.ada, yard.bo, cy, spectator).forEach(Player::connects);
    yard.bo.plays(new Move.Attack());
    yard.ticks(20);
    yard.bo.plays(new Move.Forfeit());
    return new Observed(
        yard.ada.observed(), yard.bo.observed(), cy.observed(), spectator.observed());
  }

  @Test
  void worldsThatDifferOnlyInOneInventoryAndBankLookTheSameToEveryoneElse() {
    Observed one = whenAda("ruby", "roast-pike", 10);
    Observed two = whenAda("fang-dagger", "rubber-haddock", 10);
    assertThat(two).usingRecursiveComparison().ignoringFields("ada").isEqualTo(one);
    assertThat(two.ada()).isNotEqualTo(one.ada());
  }

  @Test
  void onlyTheTwoSeeTheStakes() {
    Observed one = whenAda("ruby", "roast-pike", 10);
    Observed two = whenAda("ruby", "roast-pike", 90_000);
    assertThat(two).usingRecursiveComparison().ignoringFields("ada", "bo").isEqualTo(one);
    assertThat(two.bo()).isNotEqualTo(one.bo());
  }

  @Test
  void aPrivateMoveSendsNobodyElseAFrame() {
    var yard = new Yard();
    yard.ticks(3);
    List<String> before = yard.bo.observed();
    yard.ada.plays(new Move.Drop(0)).plays(new Move.SetStance(Stance.RAPID));
    assertThat(yard.bo.observed()).isEqualTo(before);
  }
}
