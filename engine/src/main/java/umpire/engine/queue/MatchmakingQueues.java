package umpire.engine.queue;

import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.QueueRequest;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardRequest;

/** The quick-match queues of one shard. They are kept in memory, and run on the shard's loop. */
public final class MatchmakingQueues {
  private static final String ID_PREFIX = "queue:";

  private final EventLoop loop;
  private final RoomRouter router;
  private final RandomGenerator random;
  private final Map<String, Matchmaker> matchmakersById = new HashMap<>();

  public MatchmakingQueues(EventLoop loop, RoomRouter router, RandomGenerator random) {
    this.loop = loop;
    this.router = router;
    this.random = random;
  }

  /**
   * Returns the id of the queue for {@code game}. No room has such an id, and no URL can name it.
   */
  public static String getQueueId(String game) {
    return ID_PREFIX + game;
  }

  public static boolean isQueueId(String id) {
    return id.startsWith(ID_PREFIX);
  }

  /** Handles a {@link QueueRequest} or the end of its channel, and refuses any other request. */
  public void receive(String queueId, ShardRequest request) {
    switch (request) {
      case QueueRequest(ClientChannel channel, int rating) when isQueueId(queueId) ->
          getMatchmaker(queueId).enqueue(channel, rating);
      case RoomRequest.ChannelEnd end -> getMatchmaker(queueId).cancelRequest(end.channel());
      default -> request.channel().send(Refusal.noSuchRoom().toFinalFailure());
    }
  }

  private Matchmaker getMatchmaker(String queueId) {
    return matchmakersById.computeIfAbsent(
        queueId, _ -> new Matchmaker(queueId.substring(ID_PREFIX.length()), loop, router, random));
  }
}
