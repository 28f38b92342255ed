package umpire.engine.room.policy;

/** A game's public world, which always exists and has the same room id on every server. */
public record PublicWorldPolicy() implements RoomPolicy {
  @Override
  public boolean hasLobby() {
    return false;
  }

  @Override
  public boolean hasHost() {
    return false;
  }

  @Override
  public boolean ratesDuels() {
    return true;
  }

  @Override
  public boolean isPermanent() {
    return true;
  }
}
