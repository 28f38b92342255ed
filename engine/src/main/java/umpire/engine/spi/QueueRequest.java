package umpire.engine.spi;

/**
 * Asks a game's matchmaking queue for an opponent for the channel's guest. It gets one reply,
 * unless a {@link RoomRequest.ChannelEnd} cancels it first: a spectator's frame of the new room, a
 * failure, or an empty frame after 25 s.
 *
 * @param rating the guest's rating in that game
 */
public record QueueRequest(ClientChannel channel, int rating) implements ShardRequest {}
