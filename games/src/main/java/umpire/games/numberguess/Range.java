package umpire.games.numberguess;

import umpire.api.Chance;
import umpire.games.numberguess.View.Answer;

/** The numbers from {@code low} to {@code high}, both included. */
record Range(int low, int high) {
  boolean contains(int number) {
    return number >= low && number <= high;
  }

  int size() {
    return high - low + 1;
  }

  int middle() {
    return (low + high) / 2;
  }

  int draw(Chance chance) {
    return chance.between(low, high);
  }

  /** The most guesses that halving needs: ⌈log₂(size + 1)⌉, which is the size's length in bits. */
  int bound() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size());
  }

  /** What an answer leaves possible. */
  Range after(int guess, Answer answer) {
    return switch (answer) {
      case HIGHER -> new Range(guess + 1, high);
      case LOWER -> new Range(low, guess - 1);
      case CORRECT -> new Range(guess, guess);
    };
  }
}
