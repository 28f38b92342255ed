package umpire.engine.room.state;

import java.util.function.Supplier;

/** Runs a handler on a room's thread, for work that completes on another thread. */
public interface RoomExecutor {
  /**
   * Calls {@code handler} on the room's thread and applies its decision. Any thread may call this
   * method. The handler is dropped if the room has been unloaded.
   */
  void execute(Supplier<Decision> handler);
}
