package umpire.testkit.simulate.trace;

import java.util.Optional;

/**
 * Identifies one socket or unary request.
 *
 * @param sequenceNumber unique within a trace
 * @param playerId empty for a spectator
 */
public record ChannelId(int sequenceNumber, String roomId, Optional<String> playerId) {}
