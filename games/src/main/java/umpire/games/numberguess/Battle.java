package umpire.games.numberguess;

import java.util.List;
import java.util.Optional;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Status;
import umpire.games.numberguess.View.Answer;
import umpire.games.numberguess.View.Attempt;
import umpire.games.numberguess.View.Phase;

/**
 * The state of a match. Its methods take moves that the rules have already allowed.
 *
 * @param first the seat that guesses first
 */
record Battle(
    NumberGuess.Options options,
    int first,
    List<Side> sides,
    List<Attempt> guesses,
    TurnClock clock,
    Optional<Status.Over> result) {
  private static final long CHOOSING_MS = 60_000;

  /** Any match from 1 to 100 fits, and one that is dragged out makes no larger frames. */
  private static final int KEPT_GUESSES = 200;

  static Battle begin(NumberGuess.Options options, Context context) {
    var side = new Side(Optional.empty(), options.range(), 0);
    Optional<Long> time = options.turnSeconds() == 0 ? Optional.empty() : Optional.of(CHOOSING_MS);
    return new Battle(
        options,
        (context.matchNumber() - 1) % 2,
        List.of(side, side),
        List.of(),
        new TurnClock(time, context.now(), List.of()),
        Optional.empty());
  }

  Phase phase() {
    if (result.isPresent()) {
      return Phase.ENDED;
    }
    return sides.stream().allMatch(Side::isLocked) ? Phase.GUESSING : Phase.CHOOSING;
  }

  int guessesMade() {
    return sides.get(0).count() + sides.get(1).count();
  }

  int mover() {
    return (first + guessesMade()) % 2;
  }

  Battle lock(int seat, int number, Context context) {
    List<Side> locked = Lists.with(sides, seat, sides.get(seat).hiding(context.hide(number, seat)));
    TurnClock next = sides.get(1 - seat).isLocked() ? newTurn(context) : clock;
    return new Battle(options, first, locked, guesses, next, result);
  }

  Battle guess(int number, boolean timedOut, Context context) {
    int seat = mover();
    Answer answer = Answer.to(number, context.open(sides.get(1 - seat).secret().orElseThrow()));
    var battle =
        new Battle(
            options,
            first,
            Lists.with(sides, seat, sides.get(seat).told(number, answer)),
            Lists.plus(
                guesses.subList(guesses.size() / KEPT_GUESSES, guesses.size()),
                new Attempt(seat, number, answer, timedOut)),
            newTurn(context),
            result);
    return answer == Answer.CORRECT ? battle.end(List.of(seat), "found", context) : battle;
  }

  /**
   * Moves at random for whoever is late. A pause has no deadline, except in a match of stored
   * format 1, which it ended.
   */
  Battle timeUp(Context context) {
    if (clock.pause().isPresent()) {
      return context.isRated()
          ? end(List.of(1 - clock.away().getFirst()), "forfeit", context)
          : end(List.of(), "absence", context);
    }
    Chance chance = context.chance();
    if (phase() == Phase.GUESSING) {
      return guess(sides.get(mover()).search().draw(chance), true, context);
    }
    Battle battle = this;
    for (int seat = 0; seat < sides.size(); seat++) {
      if (!sides.get(seat).isLocked()) {
        battle = battle.lock(seat, options.range().draw(chance), context);
      }
    }
    return battle;
  }

  Battle updatePause(Context context) {
    return new Battle(
        options,
        first,
        sides,
        guesses,
        clock.withAttendance(context.attendance(), context.now()),
        result);
  }

  /** Every ending makes both numbers public. */
  Battle end(List<Integer> winners, String reason, Context context) {
    return new Battle(
        options,
        first,
        Lists.map(sides, side -> side.revealed(context)),
        guesses,
        clock,
        Optional.of(new Status.Over(winners, reason)));
  }

  private TurnClock newTurn(Context context) {
    return clock.reset(options.turnSeconds() * 1000L, context.now());
  }
}
