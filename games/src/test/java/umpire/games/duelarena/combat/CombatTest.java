package umpire.games.duelarena.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Chance;
import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Style;

class CombatTest {
  static final Loadout BARE = loadout(Family.FISTS, Stance.RAPID, 0, 0);

  /** Every attack hits, for its maximum. */
  static final Chance LUCKY =
      new Chance() {
        @Override
        public long bits() {
          return 0;
        }

        @Override
        public int between(int low, int high) {
          return high;
        }
      };

  static Loadout loadout(Family weapon, Stance stance, int attack, int strength) {
    Bonus power = weapon.style() == Style.RANGED ? Bonus.RANGED_STRENGTH : Bonus.MELEE_STRENGTH;
    return new Loadout(
        weapon,
        Tactics.DEFAULT.withStance(stance),
        new TreeMap<>(Map.of(Bonus.attack(weapon.style()), attack, power, strength)));
  }

  static Loadout caster(Spell spell) {
    return new Loadout(
        Family.FISTS,
        Tactics.DEFAULT.withStance(Stance.RAPID).withSpell(Optional.of(spell)),
        new TreeMap<>());
  }

  static Fight run(Fight fight, Loadout loadout, int distance, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      fight = fight.next(List.of(loadout, BARE), distance, side -> true, LUCKY);
    }
    return fight;
  }

  static Fight from(Fighter first) {
    return Fight.fresh().with(0, first);
  }

  @ParameterizedTest
  @CsvSource({
    "99, WHIP, ACCURATE, 82, 82, false, 16060, 0.786751, 24",
    "1, WHIP, ACCURATE, 82, 82, false, 1752, 0.127902, 2",
    "99, SHORTBOW, ACCURATE, 128, 106, false, 21120, 0.837839, 29",
    "99, DAGGER, AGGRESSIVE, 40, 40, true, 12797, 0.732380, 20",
    "99, JOKE, ACCURATE, -50, -10, false, 1540, 0.112425, 9",
    "99, GREATSWORD, AGGRESSIVE, 132, 132, true, 41944, 0.918345, 46",
    "99, JOKE, ACCURATE, -100, -100, false, 0, 0, 0"
  })
  void checkValues(
      int level,
      Family weapon,
      Stance stance,
      int attack,
      int strength,
      boolean special,
      long roll,
      double chance,
      int max) {
    Odds odds =
        Odds.of(
            new Combatant(level, Fighter.fresh(), loadout(weapon, stance, attack, strength)),
            new Combatant(Fighter.fresh(), BARE));
    if (special) {
      odds = Special.of(weapon).orElseThrow().improve(odds);
    }
    assertThat(odds).isEqualTo(new Odds(roll, 6848, max));
    assertThat(odds.hitChance()).isCloseTo(chance, within(0.0000005));
  }

  @Test
  void potionsAndPrayersMultiplyInThatOrder() {
    Fighter pious = Fighter.fresh().drinking(Item.Brew.MELEE).praying(Prayer.EMPOWER_MELEE, true);
    var whip = new Combatant(pious, loadout(Family.WHIP, Stance.DEFENSIVE, 82, 82));
    assertThat(whip.attackRoll()).isEqualTo((141 + 8) * 146);
    assertThat(whip.maxHit()).isEqualTo(35);
    assertThat(whip.defenceRoll(Style.RANGED)).isEqualTo((147 + 3 + 8) * 64);
    assertThat(whip.defenceRoll(Style.MAGIC)).isEqualTo((69 + 44 + 3 + 8) * 64);
  }

  @Test
  void spellsHaveTheirOwnRollsAndFixedMaxima() {
    var bare = new Combatant(Fighter.fresh(), BARE);
    assertThat(Spell.values())
        .extracting(spell -> Odds.of(new Combatant(Fighter.fresh(), caster(spell)), bare))
        .containsExactlyElementsOf(
            Stream.of(8, 12, 16, 20, 24).map(max -> new Odds(108 * 64, 106 * 64, max)).toList());
  }

  @Test
  void damageIsUniformOnAHit() {
    Chance chance = new SplittableRandom(1)::nextLong;
    var odds = new Odds(16060, 6848, 24);
    var damage = IntStream.range(0, 100_000).map(any -> odds.damage(chance)).summaryStatistics();
    assertThat(List.of(damage.getMin(), damage.getMax())).containsExactly(0, 24);
    assertThat(damage.getAverage()).isCloseTo(0.786751 * 12, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({
    "FISTS, ACCURATE, 4, 1", "WHIP, RAPID, 4, 1", "DAGGER, ACCURATE, 4, 1",
        "GREATSWORD, ACCURATE, 6, 1",
    "SHORTBOW, ACCURATE, 4, 7", "SHORTBOW, RAPID, 3, 7", "LONGBOW, ACCURATE, 6, 10",
        ", RAPID, 5, 10"
  })
  void speedAndRange(Family weapon, Stance stance, int ticks, int range) {
    Loadout loadout = weapon == null ? caster(Spell.SPARK) : loadout(weapon, stance, 0, 0);
    Fight first = run(from(Fighter.fresh().attacking(true)), loadout, 1, ticks);
    assertThat(first.struck()).isEqualTo(1);
    assertThat(run(first, loadout, 1, 1).struck()).isEqualTo(2);
    assertThat(loadout.range()).isEqualTo(range);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 2, 1",
    "false, 3, 2",
    "false, 9, 3",
    "true, 1, 1",
    "true, 2, 2",
    "true, 10, 4"
  })
  void aProjectileDoesItsDamageWhenItLands(boolean magic, int distance, int flight) {
    Loadout loadout = magic ? caster(Spell.SPARK) : loadout(Family.LONGBOW, Stance.ACCURATE, 0, 0);
    Fight flying = run(from(Fighter.fresh().attacking(true)), loadout, distance, flight);
    assertThat(flying.blows()).extracting(Blow::damage).containsExactly(Optional.empty());
    assertThat(flying.fighter(1).hp()).isEqualTo(99);
    assertThat(run(flying, loadout, distance, 1).fighter(1).hp()).isEqualTo(magic ? 91 : 88);
  }

  @ParameterizedTest
  @CsvSource({"PROTECT_MELEE, 14", "PROTECT_RANGED, 24"})
  void protectionCutsItsOwnStyleToSixtyPercent(Prayer last, int damage) {
    Fighter defender = Fighter.fresh().praying(Prayer.PROTECT_MELEE, true).praying(last, true);
    Fight fight = from(Fighter.fresh().attacking(true)).with(1, defender);
    assertThat(run(fight, loadout(Family.WHIP, Stance.ACCURATE, 82, 82), 1, 1).fighter(1).hp())
        .isEqualTo(99 - damage);
  }

  @Test
  void aBiteHealsTwentyAndCostsThreeTicks() {
    Fighter fed = Fighter.fresh().hurt(30).attacking(true).eating(20);
    assertThat(fed.hp()).isEqualTo(89);
    assertThatThrownBy(() -> run(from(fed), BARE, 1, 2).fighter(0).eating(20))
        .hasMessage("STILL_EATING");
    Fight later = run(from(fed), BARE, 1, 3);
    assertThat(later.fighter(0).eating(20).hp()).isEqualTo(99);
    assertThat(List.of(later.struck(), run(later, BARE, 1, 1).struck())).containsExactly(0, 1);
  }

  @Test
  void boostsDoNotStackAndFallByOneEveryHundredTicks() {
    Fighter high =
        Fighter.fresh()
            .drinking(Item.Brew.MELEE)
            .drinking(Item.Brew.MELEE)
            .drinking(Item.Brew.RANGED);
    assertThat(run(from(high), BARE, 1, 99).fighter(0).boosts())
        .isEqualTo(new Fighter.Boosts(19, 13));
    assertThat(run(from(high), BARE, 1, 200).fighter(0).boosts())
        .isEqualTo(new Fighter.Boosts(17, 11));
  }

  @Test
  void prayersDrainFasterTogetherAndSlowerWithABonusUntilTheyGoOut() {
    Fight both =
        from(
            Fighter.fresh()
                .praying(Prayer.EMPOWER_MAGIC, true)
                .praying(Prayer.PROTECT_MAGIC, true));
    var blessed =
        new Loadout(Family.FISTS, Tactics.DEFAULT, new TreeMap<>(Map.of(Bonus.PRAYER, 15)));
    assertThat(run(both, BARE, 1, 100).fighter(0).prayers().points()).isEqualTo(39);
    assertThat(run(both, blessed, 1, 100).fighter(0).prayers().points()).isEqualTo(59);
    Fighter spent = run(both, BARE, 1, 165).fighter(0);
    assertThat(spent.prayers().active()).isEmpty();
    assertThatThrownBy(() -> spent.praying(Prayer.PROTECT_MAGIC, true))
        .hasMessage("NO_PRAYER_POINTS");
    assertThat(spent.drinking(Item.Brew.PRAYER).prayers().points()).isEqualTo(31);
  }

  @Test
  void theDaggersSpecialHitsTwiceForAQuarterOfTheEnergyWhichReturns() {
    Loadout dagger = loadout(Family.DAGGER, Stance.AGGRESSIVE, 40, 40);
    Fight fight = run(from(Fighter.fresh().attacking(true).arming(true)), dagger, 1, 1);
    assertThat(fight.blows())
        .extracting(Blow::damage)
        .containsExactly(Optional.of(20), Optional.of(20));
    assertThat(fight.fighter(0).energy()).isEqualTo(new Fighter.Energy(75, false));
    assertThat(
            Stream.of(48, 49, 149)
                .map(ticks -> run(fight, dagger, 1, ticks).fighter(0).energy().percent()))
        .containsExactly(75, 85, 100);
  }
}
