package umpire.games.duelarena.items;

import java.util.SortedMap;
import umpire.api.Require;

/** An entry of the manifest {@code items.json}. Only money and ammunition stack in an inventory. */
public sealed interface Item {
  /** With {@link Stack#MAX} it keeps any duel's total exact as a JavaScript number. */
  int MAX_VALUE = 100_000;

  String id();

  String name();

  /** The tint of its picture, as {@code #rrggbb}. */
  String colour();

  /** In coins. An item of value 0 can't be staked. */
  int value();

  default boolean stacks() {
    return this instanceof Money || this instanceof Ammo;
  }

  default boolean isJoke() {
    return this instanceof Weapon weapon && weapon.family() == Family.JOKE;
  }

  /** What can be worn. */
  sealed interface Gear extends Item {
    Slot slot();

    SortedMap<Bonus, Integer> bonuses();

    default boolean needsBothHands() {
      return this instanceof Weapon weapon && weapon.family().isTwoHanded();
    }
  }

  /** Good only for staking. */
  record Money(String id, String name, String colour, int value) implements Item {}

  /** Worn in the weapon slot. */
  record Weapon(
      String id,
      String name,
      String colour,
      int value,
      Family family,
      SortedMap<Bonus, Integer> bonuses)
      implements Gear {
    @Override
    public Slot slot() {
      return Slot.WEAPON;
    }
  }

  /** Worn in any slot but the weapon's and the ammunition's. */
  record Armour(
      String id,
      String name,
      String colour,
      int value,
      Slot slot,
      SortedMap<Bonus, Integer> bonuses)
      implements Gear {
    public Armour {
      Require.that(
          slot != Slot.WEAPON && slot != Slot.AMMO, "armour can't go in the weapon or ammo slot");
    }
  }

  /** A bow uses up one for each shot. */
  record Ammo(String id, String name, String colour, int value, SortedMap<Bonus, Integer> bonuses)
      implements Gear {
    @Override
    public Slot slot() {
      return Slot.AMMO;
    }
  }

  /** Eaten in one bite. */
  record Food(String id, String name, String colour, int value, int heals) implements Item {
    public Food {
      Require.between("heals", heals, 1, 20);
    }
  }

  /** Drunk in one dose. */
  record Potion(String id, String name, String colour, int value, Brew brew) implements Item {}

  /** What a potion boosts or restores. */
  enum Brew {
    MELEE,
    RANGED,
    PRAYER
  }
}
