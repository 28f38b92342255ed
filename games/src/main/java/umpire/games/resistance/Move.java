package umpire.games.resistance;

import java.util.List;

/** What a player can send. */
public sealed interface Move {
  /** The leader names a team. */
  record Propose(List<Integer> team) implements Move {}

  /** A ballot on the proposed team. It is final. */
  record Vote(boolean approve) implements Move {}

  /** A member's card. It is final. */
  record Mission(Card card) implements Move {}

  /** The assassin names the seat that they take for the commander's. */
  record Accuse(int seat) implements Move {}
}
