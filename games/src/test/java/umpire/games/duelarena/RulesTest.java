package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.bout;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.tile;
import static umpire.games.duelarena.Yard.wear;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

/** Each rule and ban, in a fight with it and in one without. */
class RulesTest {
  /** Does what the rule forbids, and gives the answer. */
  static String offend(Rule rule, Player<Move, View> ada) {
    return switch (rule) {
      case NO_RANGED ->
          ada.plays(new Move.Equip(slot(ada, "heron-shortbow"))).tries(new Move.Attack());
      case NO_MELEE -> ada.tries(new Move.Attack());
      case NO_MAGIC -> ada.tries(new Move.SetSpell(Optional.of(Spell.SPARK)));
      case NO_SPECIAL_ATTACK ->
          ada.plays(new Move.Equip(slot(ada, "fang-dagger"))).tries(new Move.ArmSpecial(true));
      case NO_PRAYER -> ada.tries(new Move.Pray(Prayer.PROTECT_MELEE, true));
      case NO_POTIONS -> ada.tries(new Move.Use(slot(ada, "brawn-potion")));
      case NO_FOOD -> ada.tries(new Move.Use(slot(ada, "roast-pike")));
      case NO_MOVEMENT -> ada.tries(new Move.Walk(75, 100));
      case NO_FORFEIT -> ada.tries(new Move.Forfeit());
      case FUN_WEAPONS -> ada.tries(new Move.Equip(slot(ada, "fang-dagger")));
    };
  }

  @ParameterizedTest
  @EnumSource
  void aRuleForbidsItsActAndNothingElseDoes(Rule rule) {
    assertThat(offend(rule, new Yard().fight(rule).ada))
        .isEqualTo(rule == Rule.NO_FORFEIT ? "CANNOT_FORFEIT" : "FORBIDDEN_BY_RULES");
    assertThat(offend(rule, new Yard().fight().ada)).isEqualTo(Player.OK);
  }

  @ParameterizedTest
  @EnumSource
  void aBannedSlotIsEmptiedAndStaysEmpty(Slot slot) {
    var free = new Yard().fight().ada;
    String item = me(free).equipment().get(slot).item();
    wear(free.plays(new Move.Unequip(slot)), item);

    var ada = new Yard().reach(DuelState.FIGHTING, new Move.ToggleSlot(slot)).ada;
    assertThat(me(ada).equipment()).doesNotContainKey(slot).hasSize(10);
    assertThat(duel(ada).unwearable()).contains(item);
    assertThat(ada.tries(new Move.Equip(slot(ada, item)))).isEqualTo("FORBIDDEN_BY_RULES");
  }

  @Test
  void banningTheShieldBansTwoHandedWeapons() {
    var yard = new Yard();
    wear(yard.ada, "storm-greatsword");
    var ada = yard.reach(DuelState.FIGHTING, new Move.ToggleSlot(Slot.SHIELD)).ada;
    assertThat(me(ada).equipment()).doesNotContainKey(Slot.WEAPON);
    for (String weapon : List.of("storm-greatsword", "heron-shortbow", "raven-longbow")) {
      assertThat(ada.tries(new Move.Equip(slot(ada, weapon)))).isEqualTo("FORBIDDEN_BY_RULES");
    }
    wear(ada, "thorn-whip");
  }

  @Test
  void bannedGearGoesToTheBankWhenThereIsNoRoom() {
    var yard = new Yard();
    Yard.fillInventory(yard.ada);
    var ada = yard.reach(DuelState.COUNTDOWN, new Move.ToggleSlot(Slot.HEAD)).ada;
    assertThat(me(ada).bank()).contains(new Stack("iron-helm", 1));
  }

  @Test
  void funWeaponsAllowsNoFistsAndNoSpells() {
    var ada = new Yard().fight(Rule.FUN_WEAPONS).ada;
    assertThat(ada.tries(new Move.Attack())).isEqualTo("FORBIDDEN_BY_RULES");
    assertThat(ada.tries(new Move.SetSpell(Optional.of(Spell.SPARK))))
        .isEqualTo("FORBIDDEN_BY_RULES");
    wear(ada, "rubber-haddock");
    assertThat(ada.tries(new Move.Attack())).isEqualTo(Player.OK);
  }

  @Test
  void withoutAJokeWeaponOneCanNeitherAskForFunWeaponsNorAcceptIt() {
    var yard = new Yard().meet();
    yard.bo.plays(new Move.Drop(slot(yard.bo, "rubber-haddock")));
    assertThat(yard.bo.tries(new Move.ToggleRule(Rule.FUN_WEAPONS))).isEqualTo("NO_FUN_WEAPON");
    yard.ada.plays(new Move.ToggleRule(Rule.FUN_WEAPONS));
    assertThat(yard.bo.tries(new Move.Accept(duel(yard.bo).terms()))).isEqualTo("NO_FUN_WEAPON");
  }

  @Test
  void aSpellChosenBeforehandDoesNotGetRoundNoMagic() {
    var yard = new Yard();
    yard.ada.plays(new Move.SetSpell(Optional.of(Spell.INFERNO)));
    assertThat(me(yard.fight(Rule.NO_MAGIC).ada).offence().style()).isEqualTo(Style.MELEE);
  }

  @Test
  void switchingWeaponsAfterTheAttackDoesNotGetRoundNoRanged() {
    var yard = new Yard().fight(Rule.NO_RANGED);
    wear(yard.ada.plays(new Move.Attack()), "raven-longbow");
    yard.ticks(30);
    assertThat(me(yard.bo).hp()).isEqualTo(99);
    assertThat(me(yard.ada).equipment().get(Slot.AMMO).quantity()).isEqualTo(200);
    assertThat(me(yard.ada).offence().barred()).contains("FORBIDDEN_BY_RULES");
  }

  @Test
  void withoutMovementTheyStartSideBySideAndCanFight() {
    var yard = new Yard().fight(Rule.NO_MOVEMENT);
    assertThat(tile(yard.ada).distance(tile(yard.bo))).isEqualTo(1);
    yard.ada.plays(new Move.Attack());
    yard.ticks(1);
    assertThat(bout(yard.ada).blows()).hasSize(1);
  }

  @Test
  void aToggleThatCouldMakeAFightEndlessIsShownAsBlockedAndRefused() {
    var ada = new Yard().meet().ada;
    ada.plays(new Move.ToggleRule(Rule.NO_MELEE)).plays(new Move.ToggleRule(Rule.NO_MAGIC));
    assertThat(duel(ada).blockedRules())
        .containsExactly(Rule.NO_RANGED, Rule.NO_FORFEIT, Rule.FUN_WEAPONS);
    assertThat(duel(ada).blockedSlots()).containsExactly(Slot.WEAPON, Slot.SHIELD, Slot.AMMO);
    assertThat(ada.tries(new Move.ToggleRule(Rule.NO_RANGED)))
        .isEqualTo("INVALID_RULE_COMBINATION");
    assertThat(ada.tries(new Move.ToggleSlot(Slot.AMMO))).isEqualTo("INVALID_RULE_COMBINATION");
  }
}
