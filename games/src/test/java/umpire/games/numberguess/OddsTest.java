package umpire.games.numberguess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Bot;
import umpire.games.numberguess.NumberGuess.Guess;
import umpire.games.numberguess.NumberGuess.Move;
import umpire.games.numberguess.View.Answer;
import umpire.games.numberguess.View.Guesser;
import umpire.games.numberguess.View.Phase;

/**
 * The exact odds for 1 to 100 with uniform secrets, by following every draw that a bot can make.
 */
class OddsTest {
  static final Range ALL = new Range(1, 100);

  final Map<Range, double[]> known = new HashMap<>();

  /** The bot's guess in this range, when chance draws this number. */
  static int guess(Bot<View, Move> bot, Range range, long draw) {
    var me = new Guesser(true, range.low(), range.high(), 0, Optional.empty());
    var view =
        new View(Phase.GUESSING, Optional.of(0), List.of(me, me), List.of(), 7, Optional.empty());
    return ((Guess) bot.strategy().choose(0, view, () -> draw << 1).orElseThrow()).number();
  }

  /** Element n is the chance that the bot needs exactly n guesses for a secret in this range. */
  double[] needs(Bot<View, Move> bot, Range range) {
    if (known.containsKey(range)) {
      return known.get(range);
    }
    double[] odds = new double[range.size() + 1];
    double each = 1.0 / range.size() / range.size();
    for (int draw = 0; draw < range.size(); draw++) {
      int guess = guess(bot, range, draw);
      odds[1] += each;
      for (Answer answer : List.of(Answer.HIGHER, Answer.LOWER)) {
        Range rest = range.after(guess, answer);
        double[] more = needs(bot, rest);
        for (int n = 1; n < more.length; n++) {
          odds[n + 1] += each * rest.size() * more[n];
        }
      }
    }
    known.put(range, odds);
    return odds;
  }

  @ParameterizedTest
  @CsvSource({"easy, 7.4785, 55.25, 100", "hard, 5.80, 63.67, 7"})
  void guessesNeededAndTheFirstMoversShare(String level, double mean, double percent, int most) {
    double[] odds = needs(level.equals("easy") ? GuessBots.EASY : GuessBots.HARD, ALL);
    double average = 0;
    double firstWins = 0;
    double otherNeedsAsMany = 1;
    for (int n = 1; n <= most; n++) {
      average += n * odds[n];
      firstWins += odds[n] * otherNeedsAsMany;
      otherNeedsAsMany -= odds[n];
    }
    assertThat(average).isCloseTo(mean, within(0.00005));
    assertThat(100 * firstWins).isCloseTo(percent, within(0.005));
    assertThat(otherNeedsAsMany).as("the chance of needing more").isCloseTo(0, within(1e-9));
  }
}
