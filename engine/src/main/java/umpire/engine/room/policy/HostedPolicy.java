package umpire.engine.room.policy;

import umpire.api.Seating;

/** A room that a player has created. Its host may switch games, so its seating can change. */
public record HostedPolicy(Seating seating) implements RoomPolicy {
  @Override
  public boolean hasLobby() {
    return seating == Seating.FIXED;
  }

  @Override
  public RoomPolicy withSeating(Seating seating) {
    return new HostedPolicy(seating);
  }
}
