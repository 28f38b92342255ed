package umpire.games.resistance;

/** A player's part. All but the rebel and the spy are optional. */
public enum Role {
  REBEL,
  COMMANDER,
  BODYGUARD,
  SPY,
  FALSE_COMMANDER,
  DEEP_COVER,
  BLIND_SPY;

  Side side() {
    return switch (this) {
      case REBEL, COMMANDER, BODYGUARD -> Side.RESISTANCE;
      case SPY, FALSE_COMMANDER, DEEP_COVER, BLIND_SPY -> Side.SPY;
    };
  }

  boolean isPlain() {
    return this == REBEL || this == SPY;
  }

  /** Whether this role is shown the seat of that one. It is never told which role sits there. */
  boolean sees(Role other) {
    return switch (this) {
      case REBEL, BLIND_SPY -> false;
      case COMMANDER -> other.side() == Side.SPY && other != DEEP_COVER;
      case BODYGUARD -> other == COMMANDER || other == FALSE_COMMANDER;
      case SPY, FALSE_COMMANDER, DEEP_COVER -> other.side() == Side.SPY && other != BLIND_SPY;
    };
  }
}
