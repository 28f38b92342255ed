package umpire.engine.room.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.room.state.RoomState;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;

/** One subscribed channel: the state that it was last sent, and its queued replies. */
final class Subscription {
  private final ClientChannel channel;
  private final SubscriptionMode mode;
  private final Optional<String> player;
  private final Deque<Message> replies = new ArrayDeque<>(1);
  private @Nullable ViewerState sentState;
  private @Nullable GameDefinition sentSchemaGame;
  private long sentChatLineCount;
  private boolean awaitingReply;

  Subscription(ClientChannel channel, SubscriptionMode mode) {
    this.channel = channel;
    this.mode = mode;
    player = channel.guest().map(Guest::id);
  }

  ClientChannel getChannel() {
    return channel;
  }

  /** Returns the viewer's player id, or empty if they have no token. */
  Optional<String> getPlayer() {
    return player;
  }

  Optional<String> findSocketPlayer() {
    return mode == SubscriptionMode.SOCKET ? player : Optional.empty();
  }

  boolean isSocket() {
    return mode == SubscriptionMode.SOCKET;
  }

  boolean isUnary() {
    return mode == SubscriptionMode.UNARY;
  }

  void setAwaitingReply(boolean awaitingReply) {
    this.awaitingReply = awaitingReply;
  }

  void queueReply(Message message) {
    replies.add(message);
  }

  /** Whether it gets messages now. If {@code toAll} is false, it must be new or have a reply. */
  boolean isDue(boolean toAll) {
    return (toAll || sentState == null || !replies.isEmpty()) && !(awaitingReply && isUnary());
  }

  /**
   * Adds a frame of what changed for this viewer, if anything did, and then its replies in order.
   *
   * @throws RulesError if the view cannot be encoded; this subscription is then unchanged
   */
  @SuppressWarnings("ReferenceEquality") // An unchanged state is the same object.
  void drainTo(
      List<OutboundMessage> messages,
      RoomState room,
      ViewerStateBuilder stateBuilder,
      FrameEncoder encoder) {
    ViewerState state = stateBuilder.buildState(player, sentState);
    boolean canReadChat = room.canReadChat(player);
    boolean hasNewChat = canReadChat && room.getChat().getTotalLineCount() != sentChatLineCount;
    Optional<String> ack =
        replies.peek() instanceof Message.Frame reply ? reply.ack() : Optional.empty();
    if (state != sentState || hasNewChat || ack.isPresent()) {
      var changes = new FrameContent(ack, sentState, state, Optional.empty());
      boolean isFull =
          sentState == null
              || (mode != SubscriptionMode.SOCKET
                  && (hasNewChat || changes.hasRoomChanged() || changes.hasMatchChanged()));
      boolean hasAllChat =
          isFull || requireNonNull(sentState).room().erasures() != state.room().erasures();
      if (hasAllChat || hasNewChat) {
        addFrame(
            messages,
            new FrameContent(
                ack,
                isFull ? null : sentState,
                state,
                Optional.of(
                    canReadChat
                        ? room.getChat().listLinesAfter(hasAllChat ? 0 : sentChatLineCount)
                        : List.of())),
            encoder);
        sentChatLineCount = canReadChat ? room.getChat().getTotalLineCount() : 0;
      } else {
        addFrame(messages, changes, encoder);
      }
      sentState = state;
    }
    if (ack.isPresent()) {
      replies.remove();
    }
    while (!replies.isEmpty()) {
      messages.add(new OutboundMessage.Typed(channel, replies.remove(), isUnary()));
    }
  }

  /** Tells the client to resend each unanswered command, and to reconnect. */
  void disconnect() {
    replies.forEach(reply -> new OutboundMessage.Typed(channel, reply, false).reject());
    OutboundMessage.sendUnavailable(channel);
  }

  private void addFrame(
      List<OutboundMessage> messages, FrameContent content, FrameEncoder encoder) {
    if (channel instanceof EncodedChannel socket) {
      EncodedMessage frame = encoder.encodeFrame(content, socket.getFrameFormat());
      if (frame != null) {
        if (frame.binary()) {
          addSchemaOnce(messages, socket, requireNonNull(content.findDeltaBase()).game(), frame);
        }
        messages.add(new OutboundMessage.Encoded(socket, frame, content.ack()));
      }
      return;
    }
    Message.Frame frame = encoder.buildFrame(content);
    // A unary channel gets one message, so its refusal replaces the frame.
    boolean isRefused = isUnary() && replies.size() > (content.ack().isPresent() ? 1 : 0);
    if (!frame.equals(Message.Frame.EMPTY) && !isRefused) {
      messages.add(new OutboundMessage.Typed(channel, frame, isUnary()));
    }
  }

  private void addSchemaOnce(
      List<OutboundMessage> messages,
      EncodedChannel socket,
      GameDefinition game,
      EncodedMessage frame) {
    if (!game.equals(sentSchemaGame)) {
      sentSchemaGame = game;
      var schema = new EncodedMessage(game.getBinarySchema().getBytes(), false, frame.seated());
      messages.add(new OutboundMessage.Encoded(socket, schema, Optional.empty()));
    }
  }
}
