package umpire.server.room;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;

/** The channel of a request that gets one reply: a frame or a failure. */
public final class ReplyChannel implements ClientChannel {
  private final Optional<Guest> guest;
  private final CompletableFuture<Message.Frame> reply = new CompletableFuture<>();

  public ReplyChannel(Optional<Guest> guest) {
    this.guest = guest;
  }

  /** Returns a future that completes with the frame, or fails with a {@link Refusal}. */
  public CompletableFuture<Message.Frame> getReply() {
    return reply;
  }

  @Override
  public Optional<Guest> guest() {
    return guest;
  }

  @Override
  public void send(Message message) {
    if (message instanceof Message.Frame frame) {
      reply.complete(frame);
    } else if (message instanceof Message.Failure failure) {
      reply.completeExceptionally(Refusal.fromFailure(failure));
    }
  }
}
