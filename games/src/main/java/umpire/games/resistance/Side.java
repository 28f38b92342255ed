package umpire.games.resistance;

/** The two teams. */
public enum Side {
  RESISTANCE,
  SPY
}
