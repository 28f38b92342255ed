package umpire.engine.room.policy;

import java.util.Optional;
import umpire.api.Outcome;

/** A room that matchmaking has created for two players. Whoever leaves a match loses it. */
public record RatedPolicy() implements RoomPolicy {

  @Override
  public boolean hasLobby() {
    return true;
  }

  @Override
  public boolean hasHost() {
    return false;
  }

  @Override
  public boolean isRated() {
    return true;
  }

  @Override
  public Optional<Outcome> getForfeitOutcome(int seat) {
    return Optional.of(Outcome.walkover(1 - seat));
  }
}
