package umpire.games.duelarena;

import java.util.Optional;
import umpire.api.Require;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.Rule;

/** What a player can send. A {@code slot} that is a number is an inventory index, from 0 to 27. */
public sealed interface Move {
  /** Challenges a seat. {@link Cancel} withdraws it. */
  record Challenge(int seat) implements Move {}

  /** Answers this seat's challenge. */
  record Respond(int seat, boolean accept) implements Move {}

  /** On the rules screen. */
  record ToggleRule(Rule rule) implements Move {}

  /** Bans a slot, or allows it again, on the rules screen. */
  record ToggleSlot(Slot slot) implements Move {}

  /** A slot is staked once. To stake more of it, unstake it and stake the sum. */
  record Stake(int slot, long quantity) implements Move {
    public Stake {
      checkSlot(slot);
    }
  }

  /** Takes back this entry of {@code myStakes}. */
  record Unstake(int index) implements Move {}

  /** Accepts the present screen, naming the {@code terms} that the player saw on it. */
  record Accept(int terms) implements Move {}

  /** Calls off a duel before its fight, or withdraws a challenge. */
  record Cancel() implements Move {}

  /** Gives up a fight, from anywhere in the arena. The page asks first. */
  record Forfeit() implements Move {}

  /** Goes to a tile, or as near to it as one can, and stops attacking. */
  record Walk(int x, int z) implements Move {}

  /** Two tiles a tick or one. Players arrive running. */
  record Run(boolean on) implements Move {}

  /** Chases the opponent and keeps attacking. */
  record Attack() implements Move {}

  /** Wears a slot. Any weapon but a staff also ends the spell. */
  record Equip(int slot) implements Move {
    public Equip {
      checkSlot(slot);
    }
  }

  /** Takes something off. */
  record Unequip(Slot slot) implements Move {}

  /** Eats or drinks, in a fight. */
  record Use(int slot) implements Move {
    public Use {
      checkSlot(slot);
    }
  }

  /** Destroys a slot's whole stack. The page asks first. */
  record Drop(int slot) implements Move {
    public Drop {
      checkSlot(slot);
    }
  }

  /** At any time. */
  record SetStance(Stance stance) implements Move {}

  /** Attacks with a spell from now on or, without one, with the weapon. */
  record SetSpell(Optional<Spell> spell) implements Move {}

  /** Whether to start attacking when a blow lands on the player while they stand still. */
  record SetAutoRetaliate(boolean on) implements Move {}

  /** In a fight. Starting a prayer ends the other of its kind. */
  record Pray(Prayer prayer, boolean on) implements Move {}

  /** In a fight: makes the next attack the weapon's special one. */
  record ArmSpecial(boolean on) implements Move {}

  /** In the hospital. */
  record Deposit(int slot, long quantity) implements Move {
    public Deposit {
      checkSlot(slot);
    }
  }

  /** In the hospital. Deposits every inventory slot that is not staked. */
  record DepositAll() implements Move {}

  /** In the hospital. Takes as many of them as fit. */
  record Withdraw(String item, long quantity) implements Move {}

  /** In the hospital. Tops up the free supplies, as far as they fit. */
  record Restock() implements Move {}

  /** Removes the view's {@code unseenResult}, if it is of this duel. */
  record DismissResult(String duel) implements Move {}

  private static void checkSlot(int slot) {
    Require.between("slot", slot, 0, Goods.SLOTS - 1);
  }
}
