package umpire.games.numberguess;

import java.util.Optional;
import umpire.api.Context;
import umpire.api.Secret;
import umpire.api.Viewer;

/**
 * One player's part of the state.
 *
 * @param secret the number that they hide, once it is locked
 * @param search where the other's number can still be
 * @param count how many guesses they have made
 */
record Side(Optional<Secret<Integer>> secret, Range search, int count) {
  boolean isLocked() {
    return secret.isPresent();
  }

  Side hiding(Secret<Integer> number) {
    return new Side(Optional.of(number), search, count);
  }

  Side told(int guess, View.Answer answer) {
    return new Side(secret, search.after(guess, answer), count + 1);
  }

  Side revealed(Context context) {
    return new Side(secret.map(context::reveal), search, count);
  }

  View.Guesser seenBy(Viewer viewer) {
    return new View.Guesser(
        isLocked(), search.low(), search.high(), count, secret.flatMap(viewer::peek));
  }
}
