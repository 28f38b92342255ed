package umpire.engine.protocol;

/** The phase of a room. */
public enum RoomStatus {
  LOBBY,
  PLAYING,
  ENDED
}
