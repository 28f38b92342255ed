package umpire.testkit;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.Require;
import umpire.api.Seating;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.Seed;

/**
 * Plays matches between a game's bots with no room, which is fast enough to compare bot levels over
 * thousands of matches. The options are the defaults. Awaited bots move in seat order with no
 * delay, and the clock jumps to the deadline when none of them moves.
 *
 * @param <V> the game's view
 */
public final class BotMatches<V> {
  private static final int MAX_EVENT_COUNT = 10_000;

  private final GameDefinition definition;
  private final JsonCodec<V> viewCodec;
  private final RandomGenerator seedRandom;

  private BotMatches(Game<?, ?, ?, V> game, long seed) {
    definition = new GameDefinition(game);
    viewCodec = GameCodecs.of(game).views();
    seedRandom = new SplittableRandom(seed);
  }

  /** Returns the series of matches that {@code seed} determines. Requires fixed seating. */
  public static <V> BotMatches<V> of(Game<?, ?, ?, V> game, long seed) {
    Require.that(game.manifest().seating() == Seating.FIXED, "game must have fixed seating");
    return new BotMatches<>(game, seed);
  }

  /**
   * Plays the next match of the series to its end.
   *
   * @param levelSelector returns the bot level for a seat, given the seat's first view
   * @throws AssertionError if the match stalls, or has not ended after 10,000 events
   */
  public Outcome playMatch(int seatCount, Function<V, String> levelSelector) {
    Match match = startMatch(seatCount);
    List<String> levels = selectLevels(match, seatCount, levelSelector);
    int idleSeatCount = 0;
    for (int seat = 0; match.getOutcome().isEmpty(); seat = (seat + 1) % seatCount) {
      if (match.getEventCount() >= MAX_EVENT_COUNT) {
        throw new AssertionError("the match has not ended after " + MAX_EVENT_COUNT + " events");
      }
      Optional<ParsedMove> move =
          match.renderView(Optional.of(seat)).awaited()
              ? match.chooseBotMove(seat, levels.get(seat))
              : Optional.empty();
      if (move.isPresent()) {
        match = match.applyEvent(new Event.Moved<>(seat, move.get()), match.getLastEventTime());
        idleSeatCount = 0;
      } else if (++idleSeatCount == seatCount) {
        match = skipToDeadline(match);
        idleSeatCount = 0;
      }
    }
    return match.getOutcome().orElseThrow();
  }

  private Match startMatch(int seatCount) {
    Manifest manifest = definition.getManifest();
    Require.between("seatCount", seatCount, manifest.minSeats(), manifest.maxSeats());
    return Match.start(
        definition,
        new MatchSetup(
            "bots",
            manifest.id(),
            manifest.version(),
            /* number= */ 1,
            definition.getInfo().options(),
            Seed.generate(seedRandom),
            seatCount,
            /* turn= */ 1));
  }

  private List<String> selectLevels(Match match, int seatCount, Function<V, String> levelSelector) {
    return IntStream.range(0, seatCount)
        .mapToObj(seat -> viewCodec.read(match.renderView(Optional.of(seat)).json()))
        .map(levelSelector)
        .toList();
  }

  private static Match skipToDeadline(Match match) {
    if (match.getDeadline().isEmpty()) {
      throw new AssertionError("no bot moves, and the match has no deadline");
    }
    return match.applyEvent(new Event.TimeUp<>(), match.getTimeoutTime());
  }
}
