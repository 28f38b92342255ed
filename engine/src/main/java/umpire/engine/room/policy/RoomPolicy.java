package umpire.engine.room.policy;

import java.util.Optional;
import umpire.api.Outcome;
import umpire.api.Seating;

/**
 * What differs between kinds of room. Handlers ask the policy instead of testing the kind, so a new
 * kind of room is one new implementation. The defaults describe a room that a player has created.
 */
public sealed interface RoomPolicy permits HostedPolicy, RatedPolicy, PublicWorldPolicy {
  /** Whether seats are taken in a lobby. If not, players join a match that is already running. */
  boolean hasLobby();

  /** Returns the policy that applies after the room switches to a game with {@code seating}. */
  default RoomPolicy withSeating(Seating seating) {
    return this;
  }

  /** Whether the room has a host, who may configure, start and kick. */
  default boolean hasHost() {
    return true;
  }

  /** Whether the room's matches change ratings. */
  default boolean isRated() {
    return false;
  }

  /** Whether a duel between two people inside a match changes their ratings. */
  default boolean ratesDuels() {
    return false;
  }

  /** Whether the room never closes, and starts a new match when it is used after one has ended. */
  default boolean isPermanent() {
    return false;
  }

  /** Returns the outcome to impose when {@code seat} leaves, or empty if the rules decide. */
  default Optional<Outcome> getForfeitOutcome(int seat) {
    return Optional.empty();
  }
}
