package umpire.games.numberguess;

import java.time.Duration;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.games.numberguess.NumberGuess.Guess;
import umpire.games.numberguess.NumberGuess.Lock;
import umpire.games.numberguess.NumberGuess.Move;

/** Both bots hide a random number. The easy one guesses at random too, and the hard one halves. */
final class GuessBots {
  static final Bot<View, Move> EASY = bot("easy", Range::draw);
  static final Bot<View, Move> HARD = bot("hard", (range, chance) -> range.middle());

  private GuessBots() {}

  private static Bot<View, Move> bot(String level, ToIntBiFunction<Range, Chance> guess) {
    return new Bot<>(
        level,
        Duration.ofMillis(1500),
        (seat, view, chance) -> {
          View.Guesser me = view.players().get(seat);
          var range = new Range(me.low(), me.high());
          return Optional.of(
              me.locked()
                  ? new Guess(guess.applyAsInt(range, chance))
                  : new Lock(range.draw(chance)));
        });
  }
}
