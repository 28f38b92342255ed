package umpire.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.MatchPart;

/**
 * A finished match as one viewer saw it.
 *
 * @param <V> the game's view
 * @param frames one for each change that the viewer saw, oldest first
 */
public record Replay<V>(List<Frame<V>> frames) {
  /**
   * One step of a replay.
   *
   * @param awaited whether the game waited for the viewer's move
   * @param timeLeft the time to the deadline, if there was one
   * @param view empty in the last frame of an aborted match
   * @param outcome present in the last frame only
   */
  public record Frame<V>(
      long turn,
      boolean awaited,
      Optional<Duration> timeLeft,
      Optional<V> view,
      Optional<Outcome> outcome) {}

  static <V> Replay<V> from(List<MatchPart> parts, JsonCodec<V> viewCodec) {
    return new Replay<>(
        Lists.map(
            parts,
            part ->
                new Frame<>(
                    part.turn(),
                    part.yourMove(),
                    part.timeLeftMs().map(Duration::ofMillis),
                    part.view().map(viewCodec::read),
                    part.outcome())));
  }
}
