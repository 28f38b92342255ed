package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.map.Tile;

/**
 * The viewer's own player.
 *
 * @param destination where they are walking to
 * @param atBank whether they stand in the hospital
 * @param inventory 28 slots
 * @param equipment by {@link Slot}
 * @param bank by item id. An id that the options don't list can't be withdrawn
 * @param bonuses of all that is worn, by {@link Bonus}
 */
public record Me(
    int x,
    int z,
    int hp,
    Optional<Tile> destination,
    boolean running,
    boolean atBank,
    List<Optional<Stack>> inventory,
    SortedMap<Slot, Stack> equipment,
    List<Stack> bank,
    SortedMap<Bonus, Integer> bonuses,
    Offence offence,
    Condition condition) {
  /**
   * The attack that they would make now.
   *
   * @param ticks from one to the next
   * @param specialCost the energy that the weapon's special attack takes, if it has one
   * @param barred in a duel, the code that an {@code attack} would get for this gear and spell
   * @param autoRetaliate missing until the player sets it, which means on
   */
  public record Offence(
      Style style,
      Stance stance,
      Optional<Spell> spell,
      int range,
      int ticks,
      int maxHit,
      Optional<Integer> specialCost,
      Optional<String> barred,
      Optional<Boolean> autoRetaliate) {}

  /**
   * Outside a fight it is always fresh.
   *
   * @param prayerPoints of 99
   * @param specialEnergy of 100
   * @param meleeBoost levels that a potion has added
   * @param eating whether it is too soon for another bite
   */
  public record Condition(
      int prayerPoints,
      SortedSet<Prayer> prayers,
      int specialEnergy,
      boolean specialArmed,
      int meleeBoost,
      int rangedBoost,
      boolean attacking,
      boolean eating) {}
}
