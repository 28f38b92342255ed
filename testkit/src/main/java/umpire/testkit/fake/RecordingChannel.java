package umpire.testkit.fake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import umpire.engine.protocol.ChatLine;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.spi.ClientChannel;

/** A channel that records its messages, and merges frames as a client does. */
public final class RecordingChannel implements ClientChannel {
  /** The answer to a command that was accepted. */
  public static final String OK = "OK";

  private final Optional<Guest> guest;
  private final Consumer<Message> listener;
  private final List<Message> messages = new ArrayList<>();
  private final List<ChatLine> chat = new ArrayList<>();
  private Optional<RoomPart> room = Optional.empty();
  private Optional<MatchPart> match = Optional.empty();
  private Optional<String> closeCode = Optional.empty();

  /** Creates a channel that also passes each recorded message to {@code listener}. */
  public RecordingChannel(Optional<Guest> guest, Consumer<Message> listener) {
    this.guest = guest;
    this.listener = listener;
  }

  @Override
  public Optional<Guest> guest() {
    return guest;
  }

  @Override
  public void send(Message message) {
    if (closeCode.isPresent()) {
      return;
    }
    messages.add(message);
    listener.accept(message);
    if (message instanceof Message.Frame frame) {
      mergeFrame(frame);
    } else if (message instanceof Message.Failure failure && failure.id().isEmpty()) {
      closeCode = Optional.of(failure.code());
    }
  }

  private void mergeFrame(Message.Frame frame) {
    Optional<Integer> erasures = frame.room().map(RoomPart::erasures);
    if (erasures.isPresent() && !erasures.equals(room.map(RoomPart::erasures))) {
      chat.clear();
    }
    room = frame.room().or(() -> room);
    match = frame.match().or(() -> match).filter(_ -> getRoom().status() != RoomStatus.LOBBY);
    frame.chat().ifPresent(chat::addAll);
  }

  public List<Message> getMessages() {
    return List.copyOf(messages);
  }

  /** Returns the latest room part, or throws {@link AssertionError} if none has arrived. */
  public RoomPart getRoom() {
    return room.orElseThrow(() -> new AssertionError("no room part in the messages " + messages));
  }

  /** Returns the latest match part, or throws {@link AssertionError} if there is no match. */
  public MatchPart getMatch() {
    return match.orElseThrow(() -> new AssertionError("no match part for the room " + room));
  }

  public List<ChatLine> getChat() {
    return List.copyOf(chat);
  }

  /** Returns the code of the final failure with which the room closed this channel. */
  public Optional<String> getCloseCode() {
    return closeCode;
  }

  /** Returns the code of the first failure, with or without a command id. */
  public Optional<String> getFirstRefusal() {
    return messages.stream()
        .flatMap(message ->
            message instanceof Message.Failure failure ? Stream.of(failure.code()) : Stream.empty())
        .findFirst();
  }

  /**
   * Returns the latest answer to {@code commandId}: {@link #OK} or a refusal code. If there is
   * none, returns the {@linkplain #getCloseCode close code}.
   */
  public Optional<String> findAnswer(String commandId) {
    Optional<String> id = Optional.of(commandId);
    for (Message message : messages.reversed()) {
      if (message instanceof Message.Frame frame && frame.ack().equals(id)) {
        return Optional.of(OK);
      }
      if (message instanceof Message.Failure failure && failure.id().equals(id)) {
        return Optional.of(failure.code());
      }
    }
    return closeCode;
  }
}
