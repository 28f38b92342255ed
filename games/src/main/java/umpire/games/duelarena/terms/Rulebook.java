package umpire.games.duelarena.terms;

import static umpire.games.duelarena.terms.Rule.FUN_WEAPONS;
import static umpire.games.duelarena.terms.Rule.NO_FORFEIT;
import static umpire.games.duelarena.terms.Rule.NO_MAGIC;
import static umpire.games.duelarena.terms.Rule.NO_MELEE;
import static umpire.games.duelarena.terms.Rule.NO_MOVEMENT;
import static umpire.games.duelarena.terms.Rule.NO_RANGED;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Style;

/** A duel's rules and banned slots. */
public record Rulebook(SortedSet<Rule> rules, SortedSet<Slot> bans) {
  public static Rulebook anythingGoes() {
    return new Rulebook(new TreeSet<>(), new TreeSet<>());
  }

  public boolean has(Rule rule) {
    return rules.contains(rule);
  }

  public Rulebook toggled(Rule rule) {
    return new Rulebook(toggle(rules, rule), bans);
  }

  public Rulebook toggled(Slot slot) {
    return new Rulebook(rules, toggle(bans, slot));
  }

  /** Whether a fight under it is sure to be able to end. */
  public boolean isValid() {
    return isValid(rules, bans);
  }

  /** Lists the rules whose toggle would make it invalid. */
  public List<Rule> listBlockedRules() {
    return listInvalidToggles(Rule.class, rules, toggled -> isValid(toggled, bans));
  }

  /** Lists the slots whose toggle would make it invalid. */
  public List<Slot> listBlockedSlots() {
    return listInvalidToggles(Slot.class, bans, toggled -> isValid(rules, toggled));
  }

  /** Whether {@link #allows(Item.Gear)} is false for any gear. */
  public boolean restrictsGear() {
    return !bans.isEmpty() || has(FUN_WEAPONS);
  }

  /** Whether it may be worn. */
  public boolean allows(Item.Gear gear) {
    return !bans.contains(gear.slot())
        && !(gear.needsBothHands() && bans.contains(Slot.SHIELD))
        && !(has(FUN_WEAPONS) && gear.slot() == Slot.WEAPON && !gear.isJoke());
  }

  /** Whether someone who wields this may attack in this style. */
  public boolean allows(Style style, Family wielded) {
    return switch (style) {
      case MELEE -> !has(NO_MELEE) && (!has(FUN_WEAPONS) || wielded == Family.JOKE);
      case RANGED -> !has(NO_RANGED) && !has(FUN_WEAPONS);
      case MAGIC -> allowsSpells();
    };
  }

  public boolean allowsSpells() {
    return !has(NO_MAGIC) && !has(FUN_WEAPONS);
  }

  private static boolean isValid(Set<Rule> rules, Set<Slot> bans) {
    boolean noMelee = rules.contains(NO_MELEE);
    boolean funWeapons = rules.contains(FUN_WEAPONS);
    boolean endless =
        rules.contains(NO_FORFEIT) && (rules.contains(NO_MOVEMENT) || funWeapons || noMelee);
    boolean noJokes = funWeapons && (noMelee || bans.contains(Slot.WEAPON));
    boolean noBows =
        rules.contains(NO_RANGED)
            || bans.contains(Slot.WEAPON)
            || bans.contains(Slot.SHIELD)
            || bans.contains(Slot.AMMO);
    return !endless && !noJokes && !(noMelee && rules.contains(NO_MAGIC) && noBows);
  }

  /** Each view of the rules screen calls this, so it toggles one set in place. */
  private static <T extends Enum<T>> List<T> listInvalidToggles(
      Class<T> type, Set<T> selected, Predicate<Set<T>> validator) {
    var invalidToggles = new ArrayList<T>();
    EnumSet<T> candidate = EnumSet.noneOf(type);
    candidate.addAll(selected);
    for (T element : EnumSet.allOf(type)) {
      toggleInPlace(candidate, element);
      if (!validator.test(candidate)) {
        invalidToggles.add(element);
      }
      toggleInPlace(candidate, element);
    }
    return List.copyOf(invalidToggles);
  }

  private static <T> SortedSet<T> toggle(SortedSet<T> set, T element) {
    var copy = new TreeSet<>(set);
    toggleInPlace(copy, element);
    return copy;
  }

  private static <T> void toggleInPlace(Set<T> set, T element) {
    if (!set.remove(element)) {
      set.add(element);
    }
  }
}
