package umpire.engine.spi;

/** Delivers requests to rooms and matchmaking queues, on whichever shard they run. */
public interface RoomRouter {
  /**
   * Sends {@code request} to the room or queue with the id {@code targetId}. Any thread may call
   * this method. Requests from one thread arrive in order, and replies go to the request's channel.
   */
  void send(String targetId, ShardRequest request);
}
