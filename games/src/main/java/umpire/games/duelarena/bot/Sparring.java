package umpire.games.duelarena.bot;

import java.util.Comparator;
import java.util.Optional;
import umpire.api.Chance;
import umpire.games.duelarena.Move;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Special;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.items.Bonus;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.terms.Rulebook;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.View;

/** The sparring partner's next move in a fight. It never tries what the rules would refuse. */
final class Sparring {
  private static final int LOW_HP = 40;
  private static final int LOW_PRAYER = 15;

  /** Beyond it a bow is better than a chase. */
  private static final int CLOSE = 4;

  /** It notices that another protection is due once in so many looks, so switching style pays. */
  private static final int SLOWNESS = 5;

  private final Hand hand;
  private final Me me;
  private final Rulebook rules;
  private final Style threat;
  private final int distance;

  Sparring(View view, MyDuel duel, Hand hand) {
    this.hand = hand;
    me = hand.me();
    rules = new Rulebook(duel.rules(), duel.bannedSlots());
    threat =
        view.fights().stream()
            .flatMap(bout -> bout.fighters().stream())
            .filter(fighter -> fighter.seat() == duel.opponent())
            .findFirst()
            .orElseThrow()
            .style();
    distance =
        view.players().stream()
            .filter(other -> other.seat() == duel.opponent())
            .findFirst()
            .map(other -> new Tile(me.x(), me.z()).distance(new Tile(other.x(), other.z())))
            .orElse(Integer.MAX_VALUE);
  }

  Optional<Move> choose(Chance chance) {
    return eat()
        .or(this::arm)
        .or(this::attack)
        .or(this::special)
        .or(this::drink)
        .or(() -> pray(chance))
        .or(this::dress);
  }

  private Optional<Move> eat() {
    return me.hp() > LOW_HP || me.condition().eating() || rules.has(Rule.NO_FOOD)
        ? Optional.empty()
        : hand.find(Item.Food.class::isInstance).map(Move.Use::new);
  }

  /** Takes up the best weapon for now, or else a spell, or else its fists. */
  private Optional<Move> arm() {
    Optional<Item.Weapon> best =
        hand.carried()
            .filter(Item.Weapon.class::isInstance)
            .map(Item.Weapon.class::cast)
            .filter(this::isUsable)
            .max(Comparator.comparingInt(this::merit).thenComparing(Item::id));
    Optional<Spell> spell =
        Optional.of(Spell.INFERNO).filter(any -> best.isEmpty() && rules.allowsSpells());
    if (!spell.equals(me.offence().spell())) {
      return Optional.of(new Move.SetSpell(spell));
    }
    if (best.isEmpty() && me.offence().barred().isPresent() && hand.worn(Slot.WEAPON).isPresent()) {
      return Optional.<Move>of(new Move.Unequip(Slot.WEAPON))
          .filter(any -> me.inventory().contains(Optional.<Stack>empty()));
    }
    return best.filter(weapon -> hand.worn(Slot.WEAPON).filter(weapon::equals).isEmpty())
        .flatMap(weapon -> hand.find(weapon::equals))
        .map(Move.Equip::new);
  }

  private boolean isUsable(Item.Weapon weapon) {
    Style style = weapon.family().style();
    return rules.allows(weapon)
        && rules.allows(style, weapon.family())
        && hand.canWield(weapon)
        && (style != Style.RANGED || hand.worn(Slot.AMMO).isPresent());
  }

  /** Its strength for each tick, unless the distance or a ready special attack decides. */
  private int merit(Item.Weapon weapon) {
    Family family = weapon.family();
    int strength = 64 + weapon.bonuses().getOrDefault(Bonus.MELEE_STRENGTH, 0);
    boolean suitsDistance = (family.style() == Style.RANGED) == (distance > CLOSE);
    boolean hasSpecial = Special.of(family).map(Special::cost).filter(this::canSpend).isPresent();
    return (suitsDistance ? 2000 : 0) + (hasSpecial ? 1000 : 0) + strength / family.ticks();
  }

  private Optional<Move> attack() {
    return me.condition().attacking() || me.offence().barred().isPresent()
        ? Optional.empty()
        : Optional.of(new Move.Attack());
  }

  private Optional<Move> special() {
    return me.offence()
        .specialCost()
        .filter(cost -> canSpend(cost) && !me.condition().specialArmed())
        .map(cost -> new Move.ArmSpecial(true));
  }

  private boolean canSpend(int cost) {
    return !rules.has(Rule.NO_SPECIAL_ATTACK) && cost <= me.condition().specialEnergy();
  }

  private Optional<Move> drink() {
    return rules.has(Rule.NO_POTIONS)
        ? Optional.empty()
        : hand.find(item -> item instanceof Item.Potion potion && needs(potion.brew()))
            .map(Move.Use::new);
  }

  private boolean needs(Item.Brew brew) {
    return switch (brew) {
      case MELEE -> me.offence().style() == Style.MELEE && me.condition().meleeBoost() == 0;
      case RANGED -> me.offence().style() == Style.RANGED && me.condition().rangedBoost() == 0;
      case PRAYER -> me.condition().prayerPoints() < LOW_PRAYER;
    };
  }

  private Optional<Move> pray(Chance chance) {
    if (rules.has(Rule.NO_PRAYER) || me.condition().prayerPoints() == 0) {
      return Optional.empty();
    }
    Prayer wanted =
        chance.below(SLOWNESS) == 0
            ? Prayer.against(threat)
            : Prayer.empowering(me.offence().style());
    return me.condition().prayers().contains(wanted)
        ? Optional.empty()
        : Optional.of(new Move.Pray(wanted, true));
  }

  /** Fills an empty slot, such as the shield's once a bow has been put away. */
  private Optional<Move> dress() {
    boolean handsFull = hand.worn(Slot.WEAPON).filter(Item.Gear::needsBothHands).isPresent();
    return hand.find(item ->
            item instanceof Item.Gear gear
                && gear.slot() != Slot.WEAPON
                && !(gear.slot() == Slot.SHIELD && handsFull)
                && hand.worn(gear.slot()).isEmpty()
                && rules.allows(gear))
        .map(Move.Equip::new);
  }
}
