package umpire.engine.room;

import umpire.engine.protocol.RoomPart;

/**
 * A loaded room as an operator sees it, with nothing of its match.
 *
 * @param room the room part of a spectator's frame
 * @param channelCount the number of subscribed sockets and requests
 */
public record RoomSummary(RoomPart room, int channelCount) {}
