package umpire.engine.match;

import java.util.Optional;
import java.util.function.Function;
import umpire.api.Belongings;
import umpire.api.Event;
import umpire.engine.json.RawJson;

/**
 * Converts an event between the forms of its move: stored JSON, {@link ParsedMove}, and the game's
 * type.
 */
public final class Events {
  private Events() {}

  /** Returns {@code event} as the journal stores it. */
  public static Event<RawJson> toStoredEvent(Event<ParsedMove> event) {
    return mapMove(event, move -> move.json);
  }

  public static <A, B> Event<B> mapMove(Event<A> event, Function<A, B> convert) {
    return switch (event) {
      case Event.Moved<A>(int seat, A move) -> new Event.Moved<>(seat, convert.apply(move));
      case Event.Joined<A>(int seat, Optional<A> move, Optional<Belongings> belongings) ->
          new Event.Joined<>(seat, move.map(convert), belongings);
      case Event.TimeUp<A>() -> new Event.TimeUp<>();
      case Event.Presence<A>(int seat, boolean online) -> new Event.Presence<>(seat, online);
      case Event.Stranded<A>(int seat) -> new Event.Stranded<>(seat);
      case Event.BotSeated<A>(int seat) -> new Event.BotSeated<>(seat);
      case Event.Left<A>(int seat) -> new Event.Left<>(seat);
    };
  }
}
