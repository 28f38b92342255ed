package umpire.cli.soak;

import java.util.concurrent.atomic.LongAdder;

/** The totals of a {@link RoomChurn}. Any thread may increment them. */
record ChurnCounters(LongAdder rooms, LongAdder sockets, LongAdder moves, LongAdder shedGroups) {
  ChurnCounters() {
    this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder());
  }

  @Override
  public String toString() {
    return "%s rooms created, %s sockets opened, %s moves acknowledged, %s groups shed"
        .formatted(rooms, sockets, moves, shedGroups);
  }
}
