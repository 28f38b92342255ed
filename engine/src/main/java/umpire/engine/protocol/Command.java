package umpire.engine.protocol;

import java.util.Optional;
import umpire.api.Require;
import umpire.engine.json.RawJson;

/** A player's command to a room. */
public sealed interface Command extends Inbound {
  int MAX_ID_LENGTH = 32;
  int MAX_CHAT_LENGTH = 280;

  /**
   * Is unique among the sender's commands. A resend of an accepted command is only acknowledged.
   */
  String id();

  /** Throws {@link IllegalArgumentException} unless {@code id} is a valid command id. */
  static void checkId(String id) {
    Require.that(
        !id.isEmpty() && id.length() <= MAX_ID_LENGTH,
        "id must have 1 to " + MAX_ID_LENGTH + " characters");
  }

  record Join(String id, Optional<RawJson> move) implements Command {
    public Join {
      checkId(id);
    }
  }

  record Leave(String id) implements Command {
    public Leave {
      checkId(id);
    }
  }

  record Move(String id, long turn, RawJson move) implements Command {
    public Move {
      checkId(id);
    }
  }

  record Start(String id) implements Command {
    public Start {
      checkId(id);
    }
  }

  record Configure(
      String id, Optional<String> game, Optional<RawJson> options, Optional<Boolean> locked)
      implements Command {
    public Configure {
      checkId(id);
    }
  }

  record AddBot(String id, Optional<String> level) implements Command {
    public AddBot {
      checkId(id);
    }
  }

  /** With {@code player}, it removes that player from whichever seat they have, and nobody else. */
  record Kick(String id, int seat, Optional<String> player) implements Command {
    public Kick(String id, int seat) {
      this(id, seat, Optional.empty());
    }

    public Kick {
      checkId(id);
    }
  }

  record Rematch(String id) implements Command {
    public Rematch {
      checkId(id);
    }
  }

  record Lobby(String id) implements Command {
    public Lobby {
      checkId(id);
    }
  }

  record Chat(String id, String text) implements Command {
    public Chat {
      checkId(id);
      text = TextSanitizer.sanitize("text", text, MAX_CHAT_LENGTH);
    }
  }

  record Signal(String id, String event, Optional<RawJson> payload) implements Command {
    public Signal {
      checkId(id);
    }
  }
}
