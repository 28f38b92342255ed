package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.bout;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.wear;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.Rule;

class TacticsTest {
  private static final Move CAST_FROST = new Move.SetSpell(Optional.of(Spell.FROST));

  private final Yard yard = new Yard();

  @Test
  void wieldingAnyWeaponButAStaffEndsTheSpell() {
    var ada = yard.fight().ada.plays(CAST_FROST);

    wear(ada, "ember-staff");
    assertThat(me(ada).offence().spell()).contains(Spell.FROST);
    wear(ada, "fang-dagger");

    assertThat(me(ada).offence().spell()).isEmpty();
    assertThat(ada.tries(new Move.ArmSpecial(true))).isEqualTo("OK");
  }

  @Test
  void anEmpoweringPrayerFollowsTheAttackStyle() {
    var ada = yard.fight().ada;
    wear(ada, "fang-dagger");
    assertThat(me(ada).condition().prayers()).isEmpty();
    ada.plays(new Move.Pray(Prayer.EMPOWER_MELEE, true));

    wear(ada, "heron-shortbow");
    assertThat(me(ada).condition().prayers()).containsExactly(Prayer.EMPOWER_RANGED);
    ada.plays(new Move.Unequip(Slot.WEAPON));
    assertThat(me(ada).condition().prayers()).containsExactly(Prayer.EMPOWER_MELEE);
    ada.plays(CAST_FROST);
    assertThat(me(ada).condition().prayers()).containsExactly(Prayer.EMPOWER_MAGIC);
  }

  @Test
  void aFighterRetaliatesByDefault() {
    yard.fight(Rule.NO_MOVEMENT).bo.plays(new Move.Attack());

    yard.ticks(2);

    assertThat(bout(yard.ada).blows()).anyMatch(blow -> blow.side() == 0);
  }

  @Test
  void autoRetaliateStaysOffAfterRejoining() {
    yard.ada.plays(new Move.SetAutoRetaliate(false)).leaves().joins();
    yard.fight(Rule.NO_MOVEMENT).bo.plays(new Move.Attack());

    yard.ticks(6);

    assertThat(me(yard.ada).condition().attacking()).isFalse();
  }

  @Test
  void aWalkingFighterRetaliatesOnlyAfterStopping() {
    yard.fight().bo.plays(CAST_FROST).plays(new Move.Attack());
    yard.ada.plays(new Move.Run(false)).plays(new Move.Walk(80, 113));

    yard.until(() -> bout(yard.ada).blows().stream().anyMatch(blow -> blow.damage().isPresent()));
    assertThat(me(yard.ada).destination()).isPresent();
    assertThat(me(yard.ada).condition().attacking()).isFalse();

    yard.until(() -> me(yard.ada).condition().attacking());
    assertThat(me(yard.ada).destination()).isEmpty();
  }
}
