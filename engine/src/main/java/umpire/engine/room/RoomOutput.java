package umpire.engine.room;

import java.util.List;
import java.util.Optional;
import umpire.engine.journal.RoomWrite;
import umpire.engine.room.broadcast.OutboundMessage;

/**
 * What a room has produced since its last flush. The messages and actions wait until {@code write},
 * and every earlier write of the room, is durable.
 */
public record RoomOutput(
    Optional<RoomWrite> write, List<OutboundMessage> messages, List<Runnable> afterCommitActions) {
  public static final RoomOutput EMPTY = new RoomOutput(Optional.empty(), List.of(), List.of());
}
