package umpire.engine.room.broadcast;

import java.util.Optional;
import org.slf4j.LoggerFactory;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;

/** A message that waits for its room's write before it is sent. */
public sealed interface OutboundMessage {
  /** Sends a final {@code UNAVAILABLE}, which tells the client to reconnect and resend. */
  static void sendUnavailable(ClientChannel channel) {
    send(channel, Refusal.unavailable().toFinalFailure());
  }

  /** Sends {@code message} now. A channel that throws affects no other channel and no room. */
  static void send(ClientChannel channel, Message message) {
    try {
      channel.send(message);
    } catch (RuntimeException e) {
      logFailure(e);
    }
  }

  void deliver();

  /**
   * Sends {@code UNAVAILABLE} instead, because the message may show a state that was not stored.
   */
  void reject();

  private static void rejectCommand(ClientChannel channel, Optional<String> commandId) {
    commandId.ifPresent(id -> send(channel, Refusal.unavailable().toCommandFailure(id)));
  }

  private static void logFailure(RuntimeException failure) {
    LoggerFactory.getLogger(OutboundMessage.class)
        .error("a client channel failed to send a message", failure);
  }

  /**
   * A message that its channel encodes.
   *
   * @param isFinal whether the room has removed {@code channel}, so that no message follows
   */
  record Typed(ClientChannel channel, Message message, boolean isFinal) implements OutboundMessage {
    @Override
    public void deliver() {
      send(channel, message);
    }

    @Override
    public void reject() {
      if (isFinal) {
        sendUnavailable(channel);
        return;
      }
      rejectCommand(
          channel,
          switch (message) {
            case Message.Frame frame -> frame.ack();
            case Message.Failure failure -> failure.id();
            case Message.Relayed _, Message.Pong _ -> Optional.empty();
          });
    }
  }

  /** A message that the room has encoded. It acknowledges the command {@code ack}, if present. */
  record Encoded(EncodedChannel channel, EncodedMessage message, Optional<String> ack)
      implements OutboundMessage {
    @Override
    public void deliver() {
      try {
        channel.sendEncoded(message);
      } catch (RuntimeException e) {
        logFailure(e);
      }
    }

    @Override
    public void reject() {
      rejectCommand(channel, ack);
    }
  }
}
