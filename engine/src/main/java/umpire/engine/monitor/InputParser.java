package umpire.engine.monitor;

import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.protocol.Refusal;

/** Parses a client's input into a game's types, whose constructors are the game's code. */
public final class InputParser {
  private static final Logger LOG = LoggerFactory.getLogger(InputParser.class);

  private InputParser() {}

  /**
   * Calls {@code parser}.
   *
   * @throws Refusal {@code BAD_REQUEST} if the input is invalid, or {@code RULES_ERROR} if the
   *     game's code exceeds its budget or fails in any other way
   */
  public static <T> T parseInput(String game, Supplier<T> parser) {
    try {
      return Refusal.parseOrRefuse(() -> RulesMonitor.call(game, parser));
    } catch (Refusal refusal) {
      throw refusal;
    } catch (Throwable failure) {
      // The failure's message is omitted, because it may quote a secret move.
      var stackTrace = new Throwable(failure.getClass().getName());
      stackTrace.setStackTrace(failure.getStackTrace());
      LOG.error(
          "the code of {} failed with {} while parsing a request in room {}",
          game,
          failure.getClass().getName(),
          MonitoredThread.getCurrent().findScope().map(RoomScope::getRoomId).orElse("(none)"),
          stackTrace);
      throw new Refusal(
          Refusal.RULES_ERROR, "the game's code failed to parse this; the server's log says why");
    }
  }
}
