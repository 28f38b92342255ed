package umpire.engine.monitor;

import java.util.ArrayList;
import java.util.List;

/** A room that records what the watchdog reports. */
final class RecordingScope implements RoomScope {
  final List<String> events = new ArrayList<>();

  @Override
  public String getRoomId() {
    return "room";
  }

  @Override
  public void onCallBlocked() {
    events.add("blocked");
  }

  @Override
  public void onBlockedCallReturned() {
    events.add("returned");
  }
}
