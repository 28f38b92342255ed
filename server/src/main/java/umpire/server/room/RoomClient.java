package umpire.server.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Gatherers;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;

/** Sends rooms the requests that get exactly one reply. Any thread may use it. */
public final class RoomClient {
  private static final int CANCEL_BATCH_SIZE = 200;

  private final RoomRouter router;

  public RoomClient(RoomRouter router) {
    this.router = router;
  }

  /**
   * Sends a request on behalf of {@code guest}.
   *
   * @param requestFactory creates the request, given the channel for its reply
   * @return completes with the reply, or fails with a {@link Refusal}
   */
  public CompletableFuture<Message.Frame> sendRequest(
      String roomId,
      Optional<Guest> guest,
      Function<ClientChannel, RoomRequest.Unary> requestFactory) {
    var channel = new ReplyChannel(guest);
    router.send(roomId, requestFactory.apply(channel));
    return channel.getReply();
  }

  /**
   * Ends the suspended match of each of {@code roomIds}, a batch at a time. A room whose match is
   * not suspended is left as it is.
   *
   * @return completes with the number of matches that were ended
   */
  public CompletableFuture<Integer> cancelMatches(List<String> roomIds) {
    CompletableFuture<Integer> count = completedFuture(0);
    for (List<String> batch :
        roomIds.stream().gather(Gatherers.windowFixed(CANCEL_BATCH_SIZE)).toList()) {
      count =
          count.thenCompose(previous ->
              batch.stream()
                  .map(this::cancelMatch)
                  .reduce(
                      completedFuture(previous),
                      (sum, next) -> sum.thenCombine(next, Integer::sum)));
    }
    return count;
  }

  private CompletableFuture<Integer> cancelMatch(String roomId) {
    return sendRequest(roomId, Optional.empty(), RoomRequest.CancelMatch::new)
        .thenApply(_ -> 1)
        .exceptionallyCompose(failure ->
            failure.getCause() instanceof Refusal refusal
                    && refusal.getCode().equals(Refusal.WRONG_STATUS)
                ? completedFuture(0)
                : CompletableFuture.failedFuture(failure));
  }

  /** Gets a full frame of the room as {@code viewer} sees it. */
  public CompletableFuture<Message.Frame> getFrame(String roomId, Optional<Guest> viewer) {
    return sendRequest(roomId, viewer, RoomRequest.GetFrame::new);
  }
}
