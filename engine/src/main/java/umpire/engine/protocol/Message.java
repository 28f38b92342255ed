package umpire.engine.protocol;

import java.util.List;
import java.util.Optional;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;

/** What a client receives. */
public sealed interface Message {
  /** Encodes messages as JSON. */
  JsonCodec<Message> CODEC = JsonCodec.of(Message.class);

  /**
   * One viewer's state of a room. A full frame has every part that exists; later frames on a socket
   * have the parts that changed, and only new chat lines.
   *
   * @param ack the id of the viewer's command whose effect this frame includes
   */
  record Frame(
      Optional<String> ack,
      Optional<RoomPart> room,
      Optional<MatchPart> match,
      Optional<List<ChatLine>> chat)
      implements Message {
    public static final Frame EMPTY =
        new Frame(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public Frame withAck(String commandId) {
      return new Frame(Optional.of(commandId), room, match, chat);
    }

    /** Returns the frame without its acknowledgement and its time left. */
    public Frame withoutTiming() {
      return new Frame(Optional.empty(), room, match.map(MatchPart::withoutTiming), chat);
    }
  }

  /**
   * A refusal. {@code id} is the refused command's, and is empty if the failure ends the channel.
   *
   * @param subcode refines {@code code} for the clients that know it
   */
  record Failure(Optional<String> id, String code, String message, Optional<String> subcode)
      implements Message {
    static final String TYPE = "error";

    public Failure(Optional<String> id, String code, String message) {
      this(id, code, message, Optional.empty());
    }
  }

  /** Another seat's signal. */
  record Relayed(int seat, String event, Optional<RawJson> payload) implements Message {
    static final String TYPE = "signal";
  }

  record Pong() implements Message {}
}
