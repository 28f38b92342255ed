package umpire.engine.protocol;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import umpire.engine.json.InvalidJsonException;

/**
 * The refusal of a request, which has then changed nothing. The code is one of these constants or a
 * game's own.
 */
public final class Refusal extends RuntimeException {
  public static final String BAD_REQUEST = "BAD_REQUEST";
  public static final String BAD_TOKEN = "BAD_TOKEN";
  public static final String NOT_HOST = "NOT_HOST";
  public static final String NOT_SEATED = "NOT_SEATED";
  public static final String FORBIDDEN = "FORBIDDEN";
  public static final String NOT_FOUND = "NOT_FOUND";
  public static final String ROOM_FULL = "ROOM_FULL";
  public static final String STALE_TURN = "STALE_TURN";
  public static final String WRONG_STATUS = "WRONG_STATUS";
  public static final String TOO_FEW_PLAYERS = "TOO_FEW_PLAYERS";
  public static final String PLAYERS_OFFLINE = "PLAYERS_OFFLINE";
  public static final String IN_ANOTHER_WORLD = "IN_ANOTHER_WORLD";
  public static final String RULES_ERROR = "RULES_ERROR";
  public static final String SUSPENDED = "SUSPENDED";
  public static final String TOO_LARGE = "TOO_LARGE";
  public static final String RATE_LIMITED = "RATE_LIMITED";
  public static final String UNAVAILABLE = "UNAVAILABLE";

  /** Every code that is not a game's own. */
  public static final List<String> SERVER_CODES =
      List.of(
          BAD_REQUEST,
          BAD_TOKEN,
          NOT_HOST,
          NOT_SEATED,
          FORBIDDEN,
          NOT_FOUND,
          ROOM_FULL,
          STALE_TURN,
          WRONG_STATUS,
          TOO_FEW_PLAYERS,
          PLAYERS_OFFLINE,
          IN_ANOTHER_WORLD,
          RULES_ERROR,
          SUSPENDED,
          TOO_LARGE,
          RATE_LIMITED,
          UNAVAILABLE);

  private static final long DEFAULT_RETRY_AFTER_MS = 5_000;

  private final String code;
  private final String reason;
  private final Optional<String> subcode;
  private final long retryAfterMs;

  public Refusal(String code, String reason) {
    this(code, reason, Optional.empty());
  }

  private Refusal(String code, String reason, Optional<String> subcode) {
    this(code, reason, subcode, DEFAULT_RETRY_AFTER_MS);
  }

  private Refusal(String code, String reason, Optional<String> subcode, long retryAfterMs) {
    super(code + ": " + reason, null, false, false);
    this.code = code;
    this.reason = reason;
    this.subcode = subcode;
    this.retryAfterMs = retryAfterMs;
  }

  /**
   * Returns the refusal for a game's {@code code}. A code after which clients resend or discard
   * their token gets the prefix {@code GAME_}, so that it is a final refusal like any other.
   */
  public static Refusal fromGameCode(String code) {
    boolean isReserved =
        switch (code) {
          // OFFLINE is the TypeScript client's code for a lost request.
          case BAD_TOKEN, RATE_LIMITED, UNAVAILABLE, "OFFLINE" -> true;
          default -> false;
        };
    return new Refusal(
        isReserved ? "GAME_" + code : code, code.toLowerCase(Locale.ROOT).replace('_', ' '));
  }

  /** Throws a refusal with {@code code} and {@code reason} unless {@code condition} is true. */
  public static void throwUnless(boolean condition, String code, String reason) {
    if (!condition) {
      throw new Refusal(code, reason);
    }
  }

  /**
   * Calls {@code parser}, and converts an {@link InvalidJsonException} to a {@code BAD_REQUEST}
   * refusal.
   */
  public static <T> T parseOrRefuse(Supplier<T> parser) {
    try {
      return parser.get();
    } catch (InvalidJsonException e) {
      throw new Refusal(BAD_REQUEST, requireNonNull(e.getMessage()));
    }
  }

  public static Refusal fromFailure(Message.Failure failure) {
    return new Refusal(failure.code(), failure.message(), failure.subcode());
  }

  public static Refusal rateLimited(String reason, long retryAfterMs) {
    return new Refusal(RATE_LIMITED, reason, Optional.empty(), retryAfterMs);
  }

  public static Refusal noSuchRoom() {
    return new Refusal(NOT_FOUND, "there is no such room, or it has closed");
  }

  public static Refusal banned() {
    return new Refusal(
        BAD_TOKEN,
        "this server's operator has banned the guest with that token",
        Optional.of("BANNED"));
  }

  public static Refusal kickedFromLockedRoom() {
    return new Refusal(
        FORBIDDEN,
        "the host has removed you from this room, which is locked",
        Optional.of("KICKED"));
  }

  public static Refusal rulesError() {
    return new Refusal(
        RULES_ERROR, "the game's rules failed to start a match; the server's log says why");
  }

  public static Refusal suspended() {
    return new Refusal(
        SUSPENDED, "the match is paused for maintenance, and will continue afterwards");
  }

  public static Refusal unavailable() {
    return new Refusal(
        UNAVAILABLE, "the server can't do that just now; send it again, with the same id");
  }

  public String getCode() {
    return code;
  }

  /** Returns when to retry after {@link #RATE_LIMITED} or {@link #UNAVAILABLE}. */
  public long getRetryAfterMs() {
    return retryAfterMs;
  }

  /** Returns the reply to the command with the id {@code commandId}. */
  public Message.Failure toCommandFailure(String commandId) {
    return new Message.Failure(Optional.of(commandId), code, reason, subcode);
  }

  /** Returns a failure with no command id. Sent to a client channel, it ends the channel. */
  public Message.Failure toFinalFailure() {
    return new Message.Failure(Optional.empty(), code, reason, subcode);
  }
}
