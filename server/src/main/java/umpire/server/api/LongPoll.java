package umpire.server.api;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.SubscriptionPermit;

/** The channel of a request that waits for a frame whose ETag its client does not have. */
final class LongPoll implements ClientChannel {
  private final Optional<Guest> guest;
  private final FrameCondition condition;
  private final SubscriptionPermit permit;
  private final CompletableFuture<FullHttpResponse> response = new CompletableFuture<>();

  private volatile @Nullable TaggedFrame knownFrame;

  LongPoll(Optional<Guest> guest, FrameCondition condition, SubscriptionPermit permit) {
    this.guest = guest;
    this.condition = condition;
    this.permit = permit;
  }

  /**
   * Subscribes to a room until the response is complete or the client disconnects.
   *
   * @return completes with the first frame that has a new ETag, or with no body after {@code
   *     timeoutMs}
   */
  CompletableFuture<FullHttpResponse> startPolling(
      RoomRouter router, String roomId, Request request, long timeoutMs) {
    router.send(roomId, new RoomRequest.Poll(this));
    Runnable cancelTimer = request.getLoop().schedule(timeoutMs, this::respondNotModified);
    request.getLoop().execute(() -> request.onDisconnect(this::respondNotModified));
    return response.whenComplete((_, _) -> {
      cancelTimer.run();
      permit.release();
      router.send(roomId, new RoomRequest.Disconnect(this));
    });
  }

  /** Ends the poll with {@code refusal}, unless it has a response. */
  void refusePoll(Refusal refusal) {
    response.completeExceptionally(refusal);
  }

  @Override
  public Optional<Guest> guest() {
    return guest;
  }

  @Override
  public void send(Message message) {
    if (message instanceof Message.Failure failure) {
      response.completeExceptionally(Refusal.fromFailure(failure));
    } else if (message instanceof Message.Frame frame && !response.isDone()) {
      var taggedFrame = new TaggedFrame(frame);
      if (taggedFrame.isAmong(condition.knownTags())) {
        knownFrame = taggedFrame;
        keepWaiting(frame);
      } else {
        response.complete(taggedFrame.createResponse());
      }
    }
  }

  private void keepWaiting(Message.Frame frame) {
    try {
      RoomPart room = frame.room().orElseThrow();
      permit.acquireOrUpdate(room.id(), room.you().isPresent(), guest);
    } catch (Refusal refusal) {
      response.completeExceptionally(refusal);
    }
  }

  private void respondNotModified() {
    TaggedFrame frame = knownFrame;
    response.complete(
        frame == null
            ? Responses.createEmpty(condition.unchangedStatus())
            : condition.createResponse(frame));
  }
}
