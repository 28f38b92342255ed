package umpire.engine.monitor;

/** The room for which a thread calls a game's code. The watchdog's thread calls its methods. */
public interface RoomScope {
  String getRoomId();

  /** Called when an aborted call of this room has not returned. */
  void onCallBlocked();

  /** Called when a call that was reported to {@link #onCallBlocked} has returned. */
  void onBlockedCallReturned();
}
