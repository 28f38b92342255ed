package umpire.games.linkfight;

/** Where an attack goes, or a block is held. */
public enum Height {
  HIGH,
  MID,
  LOW
}
