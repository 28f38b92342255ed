package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.bout;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.owned;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.tile;
import static umpire.games.duelarena.Yard.wear;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Me;
import umpire.testkit.Table;

/** Combat in an arena, with real gear. */
class FightsTest {
  @Test
  void aMeleeFighterChasesAndAnArcherStopsAtRange() {
    var yard = new Yard().fight();
    yard.bo.plays(new Move.SetAutoRetaliate(false));
    wear(yard.ada, "heron-shortbow");
    yard.ada.plays(new Move.Attack());
    yard.ticks(10);
    assertThat(tile(yard.ada).distance(tile(yard.bo))).isEqualTo(7);
    yard.bo.plays(new Move.Attack());
    yard.ticks(3);
    assertThat(tile(yard.ada).distance(tile(yard.bo))).isEqualTo(1);
    yard.bo.plays(new Move.Walk(72, 92));
    assertThat(me(yard.bo).condition().attacking()).isFalse();
  }

  @Test
  void eachShotSpendsAnArrowUntilThereAreNone(@TempDir Path folder) throws IOException {
    var yard =
        new Yard(Table.of(Yard.edited(folder, "kit.json", "200", "2"))).fight(Rule.NO_MOVEMENT);
    wear(yard.ada, "heron-shortbow");
    yard.ada.plays(new Move.Attack());
    yard.ticks(1);
    assertThat(yard.table.ledger().holdings(yard.ada)).containsEntry("iron-arrows", 1L);
    yard.ticks(20);
    assertThat(owned(yard.ada))
        .doesNotContainKey("iron-arrows")
        .isEqualTo(yard.table.ledger().holdings(yard.ada));
    assertThat(yard.ada.tries(new Move.Attack())).isEqualTo("NO_AMMO");
  }

  @Test
  void anArcherGoesRoundAnObstacleToShoot(@TempDir Path folder) throws IOException {
    String wall = "\"obstacles\": [{\"x\": 76, \"z\": 107, \"width\": 9, \"depth\": 1}]";
    var yard =
        new Yard(Table.of(Yard.edited(folder, "layout.json", "\"obstacles\": []", wall))).fight();
    wear(yard.ada, "raven-longbow");
    yard.ada.plays(new Move.Attack());
    yard.until(() -> !bout(yard.ada).blows().isEmpty());
    assertThat(Math.abs(tile(yard.ada).x() - 80)).isGreaterThanOrEqualTo(5);
  }

  @Test
  void foodIsEatenOnlyWhenTheBiteCounts() {
    var yard = new Yard().fight();
    var ada = yard.ada;
    ada.plays(new Move.Use(slot(ada, "roast-pike")));
    assertThat(ada.tries(new Move.Use(slot(ada, "roast-pike")))).isEqualTo("STILL_EATING");
    assertThat(yard.table.ledger().holdings(ada)).containsEntry("roast-pike", 7L);
  }

  @Test
  void aSpecialAttackNeedsAWeaponWithOneAndItsEnergy() {
    var yard = new Yard().fight(Rule.NO_MOVEMENT);
    var ada = yard.ada;
    assertThat(ada.tries(new Move.ArmSpecial(true))).isEqualTo("NO_SPECIAL_ATTACK");
    wear(ada, "storm-greatsword");
    for (int swing = 0; swing < 2; swing++) {
      ada.plays(new Move.ArmSpecial(true)).plays(new Move.Attack());
      yard.ticks(6);
    }
    assertThat(ada.tries(new Move.ArmSpecial(true))).isEqualTo("NO_SPECIAL_ENERGY");
  }

  @Test
  void theNextDuelStartsFresh() {
    var yard = new Yard().fight();
    var ada = yard.ada;
    Me.Condition fresh = me(ada).condition();
    ada.plays(new Move.Use(slot(ada, "brawn-potion")))
        .plays(new Move.Pray(Prayer.EMPOWER_MELEE, true));
    assertThat(me(ada).offence().maxHit()).isEqualTo(36);
    yard.ticks(20);
    ada.plays(new Move.Forfeit());
    assertThat(me(yard.fight().ada).condition()).isEqualTo(fresh);
  }
}
