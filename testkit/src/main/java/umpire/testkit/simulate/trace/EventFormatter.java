package umpire.testkit.simulate.trace;

import java.util.Locale;
import java.util.Optional;
import umpire.api.Event;
import umpire.engine.json.RawJson;

/** Formats events and times. Golden files contain this text, so it must not change. */
public final class EventFormatter {
  private EventFormatter() {}

  public static String formatEvent(Event<RawJson> event) {
    return switch (event) {
      case Event.Moved<RawJson>(int seat, RawJson move) -> "seat " + seat + " plays " + move.json();
      case Event.Joined<RawJson>(int seat, Optional<RawJson> move, _) ->
          "seat " + seat + " joins" + move.map(joinMove -> " with " + joinMove.json()).orElse("");
      case Event.TimeUp<RawJson>() -> "time is up";
      case Event.Presence<RawJson>(int seat, boolean online) ->
          "seat " + seat + (online ? " is back" : " goes offline");
      case Event.Stranded<RawJson>(int seat) -> "seat " + seat + " is not back from a restart";
      case Event.BotSeated<RawJson>(int seat) -> "a bot takes seat " + seat;
      case Event.Left<RawJson>(int seat) -> "seat " + seat + " leaves";
    };
  }

  /** Formats 1500 as {@code 1.5 s}. */
  public static String formatSeconds(long durationMs) {
    return String.format(Locale.ROOT, "%.1f s", durationMs / 1000.0);
  }
}
