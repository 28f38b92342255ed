package umpire.games.duelarena.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import umpire.api.Chance;
import umpire.api.Lists;

/**
 * Two fighters and the blows between them. It knows nothing of tiles, items or duels.
 *
 * @param strikes those in the air, and those that landed in the last few ticks
 * @param struck how many there have been
 */
public record Fight(int tick, List<Fighter> fighters, List<Strike> strikes, int struck) {
  private static final int SHOWN_TICKS = 2;

  /** A blow with its odds, which are fixed when it is thrown. Its damage is drawn when it lands. */
  public record Strike(Blow blow, Odds odds, boolean prayedAgainst) {
    int damage(Chance chance) {
      return odds.damage(chance) * (prayedAgainst ? 60 : 100) / 100;
    }
  }

  public static Fight fresh() {
    return new Fight(0, List.of(Fighter.fresh(), Fighter.fresh()), List.of(), 0);
  }

  public Fighter fighter(int side) {
    return fighters.get(side);
  }

  public Fight with(int side, Fighter fighter) {
    return new Fight(tick, Lists.with(fighters, side, fighter), strikes, struck);
  }

  public List<Blow> blows() {
    return Lists.map(strikes, Strike::blow);
  }

  /**
   * One tick later. Both sides attack before anything lands, so neither gains by going first.
   *
   * @param inReach whether a side could attack from where it stands
   */
  public Fight next(List<Loadout> loadouts, int distance, IntPredicate inReach, Chance chance) {
    int now = tick + 1;
    var fight =
        new Fight(
            now,
            List.of(fighter(0).at(now, loadouts.get(0)), fighter(1).at(now, loadouts.get(1))),
            strikes.stream().filter(strike -> now - strike.blow.lands() <= SHOWN_TICKS).toList(),
            struck);
    for (int side = 0; side < 2; side++) {
      Fighter.Pace pace = fight.fighter(side).pace();
      if (pace.attacking() && pace.toAttack() == 0 && inReach.test(side)) {
        fight = fight.attack(side, loadouts, distance);
      }
    }
    return fight.land(chance);
  }

  private Fight attack(int side, List<Loadout> loadouts, int distance) {
    Fighter attacker = fighter(side);
    Fighter defender = fighter(1 - side);
    Loadout loadout = loadouts.get(side);
    Optional<Special> special = attacker.special(loadout);
    Odds plain =
        Odds.of(new Combatant(attacker, loadout), new Combatant(defender, loadouts.get(1 - side)));
    Odds odds = special.map(kind -> kind.improve(plain)).orElse(plain);
    boolean prayedAgainst = defender.prayers().active().contains(Prayer.against(loadout.style()));
    int hits = special.map(Special::hits).orElse(1);
    var all = new ArrayList<>(strikes);
    for (int hit = 0; hit < hits; hit++) {
      var blow =
          new Blow(
              struck + hit,
              side,
              loadout.style(),
              loadout.tactics().spell(),
              special.isPresent(),
              tick,
              tick + loadout.flight(distance),
              Optional.empty());
      all.add(new Strike(blow, odds, prayedAgainst));
    }
    return new Fight(tick, fighters, List.copyOf(all), struck + hits)
        .with(side, attacker.havingAttacked(loadout));
  }

  private Fight land(Chance chance) {
    var hurt = new ArrayList<>(fighters);
    var all = new ArrayList<Strike>();
    for (Strike strike : strikes) {
      if (strike.blow.lands() == tick) {
        int target = 1 - strike.blow.side();
        int damage = Math.min(strike.damage(chance), hurt.get(target).hp());
        hurt.set(target, hurt.get(target).hurt(damage));
        all.add(new Strike(strike.blow.landed(damage), strike.odds, strike.prayedAgainst));
      } else {
        all.add(strike);
      }
    }
    return new Fight(tick, List.copyOf(hurt), List.copyOf(all), struck);
  }
}
