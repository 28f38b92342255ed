package umpire.testkit;

import static java.time.Duration.ofSeconds;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/**
 * Any seat may add 1 to 3 to its score, and the first to reach the target wins. Each move starts a
 * new turn, and the match is a draw after 10 s with no move.
 */
final class RaceGame
    implements Game<RaceGame.Options, RaceGame.State, RaceGame.Add, RaceGame.View> {
  private static final long TIMEOUT_MS = 10_000;

  record Options(int target) {}

  record Add(int points) {}

  record State(int target, List<Integer> scores, int turn, Optional<Long> deadline) {}

  record View(Optional<Integer> ownSeat, List<Integer> scores) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("race", "Race", 2, 3).withSignals();
  }

  @Override
  public Options defaults() {
    return new Options(5);
  }

  @Override
  public Step<State> start(Options options, int seatCount, Context context) {
    return Step.next(
        new State(options.target(), Collections.nCopies(seatCount, 0), 0, Optional.of(TIMEOUT_MS)));
  }

  @Override
  public Step<State> step(State state, Event<Add> event, Context context) {
    return switch (event) {
      case Event.Moved<Add>(int _, Add(int points)) when points > 3 -> Step.refuse("TOO_MANY");
      case Event.Moved<Add>(int seat, Add(int points)) ->
          Step.next(
              new State(
                  state.target(),
                  Lists.with(state.scores(), seat, state.scores().get(seat) + points),
                  state.turn() + 1,
                  Optional.of(context.now() + TIMEOUT_MS)));
      case Event.TimeUp<Add>() ->
          Step.next(new State(state.target(), state.scores(), state.turn(), Optional.empty()));
      default -> Step.next(state);
    };
  }

  @Override
  public View view(State state, Viewer viewer) {
    return new View(viewer.seat(), state.scores());
  }

  @Override
  public Status status(State state) {
    int highScore = Collections.max(state.scores());
    if (highScore >= state.target()) {
      return new Status.Over(List.of(state.scores().indexOf(highScore)), "target");
    }
    return state.deadline().isPresent()
        ? Status.playing(state.turn(), state.deadline().get())
        : new Status.Over(List.of(), "timeout");
  }

  @Override
  public boolean awaits(int seat, View view) {
    return true;
  }

  @Override
  public List<Bot<View, Add>> bots() {
    return List.of(
        createBot("slow", Optional.of(new Add(1))),
        createBot("fast", Optional.of(new Add(3))),
        createBot("idle", Optional.empty()),
        createBot("endless", Optional.of(new Add(0))));
  }

  private static Bot<View, Add> createBot(String level, Optional<Add> move) {
    return new Bot<>(level, ofSeconds(1), (_, _, _) -> move);
  }
}
