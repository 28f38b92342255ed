package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.GameInfo;
import umpire.engine.queue.MatchmakingQueues;
import umpire.engine.spi.QueueRequest;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.server.auth.TokenMonitor;
import umpire.server.auth.TokenWatch;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.RateLimits;
import umpire.server.room.ReplyChannel;
import umpire.server.room.RoomClient;
import umpire.store.rating.RatingRepository;

/** Handles the route that pairs a player with an opponent from a game's matchmaking queue. */
public final class QuickMatchApi {
  /** A queue replies within 25 s, so this expires only if the queue's node has failed. */
  private static final long REPLY_TIMEOUT_MS = 28_000;

  private final GameCatalog catalog;
  private final RatingRepository ratings;
  private final TokenMonitor tokenMonitor;
  private final RoomRouter router;
  private final RoomClient roomClient;
  private final AdmissionController admission;
  private final RateLimits rateLimits;

  public QuickMatchApi(
      GameCatalog catalog,
      RatingRepository ratings,
      TokenMonitor tokenMonitor,
      RoomRouter router,
      AdmissionController admission,
      RateLimits rateLimits) {
    this.catalog = catalog;
    this.ratings = ratings;
    this.tokenMonitor = tokenMonitor;
    this.router = router;
    this.admission = admission;
    this.rateLimits = rateLimits;
    roomClient = new RoomClient(router);
  }

  CompletableFuture<FullHttpResponse> findOpponent(Request request) {
    GameInfo game = catalog.requireGame(request.getPathParameter("game")).getInfo();
    Refusal.throwUnless(
        game.quickMatch(),
        Refusal.BAD_REQUEST,
        "game must be one for two players with a lobby, and " + game.id() + " is not");
    return tokenMonitor.runWithWatch(
        request.requireToken(), watch -> joinQueue(request, game.id(), watch));
  }

  private CompletableFuture<FullHttpResponse> joinQueue(
      Request request, String gameId, TokenWatch watch) {
    Guest guest = watch.getGuest();
    admission.admitNewcomer();
    rateLimits.quickMatchRequests.acquirePermit(guest.id());
    rateLimits.newRooms.acquirePermit(request.getAddressKey());
    return ratings
        .getRating(guest.id(), gameId)
        .thenComposeAsync(
            rating ->
                sendQueueRequest(request, MatchmakingQueues.getQueueId(gameId), watch, rating),
            request.getLoop())
        .whenComplete((reply, failure) -> {
          if (failure != null || reply.room().isEmpty()) {
            rateLimits.newRooms.refundPermit(request.getAddressKey());
          }
        })
        .thenCompose(reply -> createResponse(reply, watch));
  }

  /** Runs on the connection's thread, so that a disconnected client never enters the queue. */
  private CompletableFuture<Message.Frame> sendQueueRequest(
      Request request, String queueId, TokenWatch watch, int rating) {
    var channel = new ReplyChannel(Optional.of(watch.getGuest()));
    Runnable leaveQueue =
        () -> {
          if (channel.getReply().complete(Message.Frame.EMPTY)) {
            router.send(queueId, new RoomRequest.Disconnect(channel));
          }
        };
    request.onDisconnect(leaveQueue);
    if (!channel.getReply().isDone() && watch.findRevocation().isEmpty()) {
      router.send(queueId, new QueueRequest(channel, rating));
    }
    watch.onRevocation(refusal -> {
      if (channel.getReply().completeExceptionally(refusal)) {
        router.send(queueId, new RoomRequest.Disconnect(channel));
      }
    });
    Runnable cancelTimer = request.getLoop().schedule(REPLY_TIMEOUT_MS, leaveQueue);
    return channel.getReply().whenComplete((_, _) -> cancelTimer.run());
  }

  /** The queue replies with a spectator's frame, so the player's own comes from the room. */
  private CompletableFuture<FullHttpResponse> createResponse(
      Message.Frame reply, TokenWatch watch) {
    if (reply.room().isEmpty()) {
      return completedFuture(Responses.createEmpty(HttpResponseStatus.NO_CONTENT));
    }
    return roomClient
        .getFrame(reply.room().get().id(), Optional.of(watch.getGuest()))
        .thenApply(frame -> Responses.createJson(OK, Message.CODEC.writeBytes(frame)));
  }
}
