package umpire.solo;

import java.util.List;
import umpire.engine.json.RawJson;

/**
 * A solo match as the browser stores it: its seed and events.
 *
 * @param version of the rules. It is never replayed under another
 * @param number counts the rematches, from 1
 * @param level the bot's
 */
public record Saved(
    String game,
    int version,
    int number,
    String level,
    RawJson options,
    String seed,
    List<Played> events) {
  /** One of the two events that a solo match has. */
  public sealed interface Played {
    /** Its time on the match's clock. */
    long at();
  }

  /** A move of the person or the bot. */
  public record Moved(long at, int seat, RawJson move) implements Played {}

  /** A deadline that fell. */
  public record TimeUp(long at) implements Played {}

  Saved with(List<Played> played) {
    return new Saved(game, version, number, level, options, seed, played);
  }
}
