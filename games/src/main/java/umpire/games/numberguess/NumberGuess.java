package umpire.games.numberguess;

import static umpire.api.Step.next;
import static umpire.api.Step.refuse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.games.numberguess.View.Phase;

/** Each side hides a number, and whoever finds the other's first wins. */
public final class NumberGuess
    implements Game<NumberGuess.Options, Battle, NumberGuess.Move, View> {
  /**
   * The numbers in play, both ends included, and the clock.
   *
   * @param turnSeconds 0 for no clock
   */
  public record Options(int min, int max, int turnSeconds) {
    public Options {
      Require.between("min", min, 1, 9990);
      Require.between("max", max, min + 9L, 9999);
      Require.that(
          turnSeconds == 0 || (turnSeconds >= 5 && turnSeconds <= 60),
          "turnSeconds must be 0 or from 5 to 60, not " + turnSeconds);
    }

    Range range() {
      return new Range(min, max);
    }
  }

  /** What a player can send. */
  public sealed interface Move {}

  /** Hides the player's own number, for good. */
  public record Lock(int number) implements Move {}

  /** Asks whether this is the other's number. */
  public record Guess(int number) implements Move {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("number-guess", "Number Guess Battle", 2, 2)
        .withAbsence(new Absence.Leaves(Duration.ofSeconds(30)))
        .withDisclosure();
  }

  @Override
  public Options defaults() {
    return new Options(1, 100, 10);
  }

  @Override
  public Step<Battle> start(Options options, int seats, Context context) {
    return next(Battle.begin(options, context));
  }

  @Override
  public Step<Battle> step(Battle battle, Event<Move> event, Context context) {
    return switch (event) {
      case Event.Moved<Move>(int seat, Lock(int number)) -> lock(battle, seat, number, context);
      case Event.Moved<Move>(int seat, Guess(int number)) -> guess(battle, seat, number, context);
      case Event.TimeUp<Move>() -> next(battle.timeUp(context));
      case Event.Presence<Move> _ -> next(battle.updatePause(context));
      case Event.Left<Move>(int seat) -> next(battle.end(List.of(1 - seat), "forfeit", context));
      default -> next(battle);
    };
  }

  private static Step<Battle> lock(Battle battle, int seat, int number, Context context) {
    if (battle.sides().get(seat).isLocked()) {
      return refuse("ALREADY_LOCKED");
    }
    if (!battle.options().range().contains(number)) {
      return refuse("OUT_OF_RANGE");
    }
    return next(battle.lock(seat, number, context));
  }

  private static Step<Battle> guess(Battle battle, int seat, int number, Context context) {
    if (battle.clock().pause().isPresent()) {
      return refuse("PAUSED");
    }
    if (battle.phase() != Phase.GUESSING) {
      return refuse("WRONG_PHASE");
    }
    if (seat != battle.mover()) {
      return refuse("NOT_YOUR_TURN");
    }
    if (!battle.sides().get(seat).search().contains(number)) {
      return refuse("OUT_OF_RANGE");
    }
    return next(battle.guess(number, false, context));
  }

  @Override
  public View view(Battle battle, Viewer viewer) {
    return new View(
        battle.phase(),
        battle.phase() == Phase.GUESSING ? Optional.of(battle.mover()) : Optional.empty(),
        Lists.map(battle.sides(), side -> side.seenBy(viewer)),
        battle.guesses(),
        battle.options().range().bound(),
        battle.phase() == Phase.ENDED ? Optional.empty() : battle.clock().pause());
  }

  @Override
  public Status status(Battle battle) {
    if (battle.result().isPresent()) {
      return battle.result().get();
    }
    int turn = battle.phase() == Phase.CHOOSING ? 0 : battle.guessesMade() + 1;
    return new Status.Playing(turn, battle.clock().deadline());
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.phase() == Phase.CHOOSING
        ? !view.players().get(seat).locked()
        : view.pause().isEmpty() && view.toMove().equals(Optional.of(seat));
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(GuessBots.EASY, GuessBots.HARD);
  }
}
