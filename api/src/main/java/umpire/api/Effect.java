package umpire.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/**
 * What a step of an {@link Economy} does outside its match. Effects apply in order, and are stored
 * in the same transaction as the event that caused them: all of them, once, or none.
 *
 * <p>A seat can be named from the step of its {@link Event.Joined} to that of its {@link
 * Event.Left}, both included.
 */
public sealed interface Effect {
  /**
   * Moves items. It is a rules error to overdraw holdings or escrow, to overflow a {@code long}, or
   * to name a seat that holds no person.
   *
   * @param item any name of 1 to 64 characters
   * @param quantity at least 1
   */
  record Transfer(Account from, Account to, String item, long quantity) implements Effect {
    public Transfer {
      Require.between("an item's length", item.length(), 1, 64);
      Require.between("quantity", quantity, 1, Long.MAX_VALUE);
      Require.that(!from.equals(to), "a transfer needs two accounts");
      Require.that(!(from instanceof Account.Sink), "the sink only receives");
      Require.that(!(to instanceof Account.Source), "the source only pays");
      Require.that(
          !(to instanceof Account.Escrow(int seat)) || from.equals(new Account.Holdings(seat)),
          "only its depositor's holdings can pay into escrow");
    }
  }

  /**
   * Replaces a person's profile. Each is a write, so save when something lasting changes, not on
   * every tick.
   *
   * @param profile a {@code P} of the game's {@link Economy}
   */
  record SaveProfile(int seat, Record profile) implements Effect {}

  /**
   * Adds to the log that {@code umpire audit} lists. No client sees it.
   *
   * @param key what the entry is about, such as a duel's id: 1 to 64 characters, to filter by
   * @param seats whom it concerns, also to filter by. A seat that holds no person is left out
   * @param entry an {@code A} of the game's {@link Economy}
   */
  record Audit(String key, List<Integer> seats, Record entry) implements Effect {
    public Audit {
      Require.between("a key's length", key.length(), 1, 64);
      seats = List.copyOf(seats);
    }
  }

  /**
   * Adds a duel that was fought inside a world to both players' records, which only they can read.
   * In the game's public world, a duel between two people also moves their ratings. Leave out a
   * duel that was called off.
   *
   * @param winner one of the two seats; with none, it was a draw
   * @param reason how it ended, like that of {@link Status.Over}
   */
  record Duel(Duelist first, Duelist second, Optional<Integer> winner, String reason)
      implements Effect {
    public Duel {
      Require.that(first.seat() != second.seat(), "a duel needs two seats");
      Require.that(
          winner.stream().allMatch(seat -> seat == first.seat() || seat == second.seat()),
          "a duel's winner must be one of its seats");
      requireNonNull(reason);
    }
  }

  /** A person or a bot in a {@link Duel}, and what they staked. Only a transfer moves that. */
  record Duelist(int seat, List<Stake> stakes) {
    public Duelist {
      stakes = List.copyOf(stakes);
    }
  }

  /**
   * Items that were at stake.
   *
   * @param name what players call the item
   */
  record Stake(String item, String name, long quantity) {}
}
