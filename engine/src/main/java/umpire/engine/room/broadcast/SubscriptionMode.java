package umpire.engine.room.broadcast;

/** Which frames a subscribed channel gets. */
public enum SubscriptionMode {
  /** One full frame, or one failure. */
  UNARY,
  /** A full frame whenever something changes. */
  LONG_POLL,
  /** One full frame, then the parts that change. */
  SOCKET
}
