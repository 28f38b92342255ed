package umpire.games.numberguess;

import java.util.List;
import java.util.Optional;

/**
 * What a player or spectator sees.
 *
 * @param toMove who guesses next, while guessing
 * @param players by seat
 * @param guesses the latest 200, oldest first
 * @param bound the most guesses that halving needs
 * @param pause present while someone is offline. The match's deadline is then the pause's end
 */
public record View(
    Phase phase,
    Optional<Integer> toMove,
    List<Guesser> players,
    List<Attempt> guesses,
    int bound,
    Optional<Pause> pause) {
  /** Where the match is. */
  public enum Phase {
    CHOOSING,
    GUESSING,
    ENDED
  }

  /** Where the secret lies, seen from the guess. */
  public enum Answer {
    HIGHER,
    LOWER,
    CORRECT;

    static Answer to(int guess, int secret) {
      if (guess == secret) {
        return CORRECT;
      }
      return secret > guess ? HIGHER : LOWER;
    }
  }

  /**
   * A player. {@code low} to {@code high} is their range to guess in.
   *
   * @param count how many guesses they have made
   * @param secret the number that they hide, if the viewer knows it
   */
  public record Guesser(boolean locked, int low, int high, int count, Optional<Integer> secret) {}

  /**
   * A guess and its answer.
   *
   * @param timedOut whether the server made it because the turn ran out
   */
  public record Attempt(int seat, int number, Answer answer, boolean timedOut) {}

  /**
   * Why the match stands still.
   *
   * @param away the seats that are offline
   * @param keptMs what is left on the stopped clock, if there is a clock
   */
  public record Pause(List<Integer> away, Optional<Long> keptMs) {}
}
