package umpire.testkit.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static umpire.testkit.simulate.BugDetectionTest.assertFailsWith;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Step;

/** Each test adds a bug that only a deploy, a rematch, a rated room or a kick exposes in a game. */
class LifecycleBugDetectionTest {
  @Test
  void detectsResumeThatChangesState() {
    var game =
        new SealedBidGame() {
          @Override
          public Step<State> resume(Options options, State state, Context context) {
            return Step.next(state.withDeadline(context.now() + ROUND_MS));
          }
        };

    assertFailsWith(
        Simulation.of(game),
        "a restart or a deploy changed a match",
        "Game.resume must return an equal state");
  }

  @Test
  void detectsResumeThatSuspendsMatch() {
    var game =
        new SealedBidGame() {
          @Override
          public Step<State> resume(Options options, State state, Context context) {
            return state.bids().isEmpty() ? Step.next(state) : Step.refuse("MID_ROUND");
          }
        };

    assertFailsWith(
        Simulation.of(game), "the rules failed", "resume refused the match with MID_ROUND");
  }

  /** Copies each bid to the public text in the matches that {@code isAffected} accepts. */
  private static Simulation<?, ?, ?, ?> simulateWithLeakIf(Predicate<Context> isAffected) {
    return Simulation.of(
        new SealedBidGame() {
          @Override
          Step<State> applyBid(State state, int seat, int number, Context context) {
            return super.applyBid(
                isAffected.test(context) ? state.withPublicText(number) : state,
                seat,
                number,
                context);
          }
        });
  }

  @Test
  void detectsLeakInRematchOnly() {
    assertFailsWith(
        simulateWithLeakIf(context -> context.matchNumber() == 2),
        "a secret leaked",
        "match 2 starts");
  }

  @Test
  void detectsLeakInRatedMatchOnly() {
    assertFailsWith(simulateWithLeakIf(Context::isRated), "a secret leaked", "the room is rated");
  }

  @Test
  void detectsRulesThatFailOnKickDuringMatch() {
    var game =
        new SealedBidGame() {
          @Override
          public Manifest manifest() {
            return super.manifest().withAbsence(new Absence.Replaced(Duration.ofDays(1), "easy"));
          }

          @Override
          public Step<State> step(State state, Event<Bid> event, Context context) {
            Require.that(
                !(event instanceof Event.BotSeated) || context.now() == 0,
                "bots are seated at the start");
            return super.step(state, event, context);
          }
        };

    // A player who leaves is replaced too, so not every failing seed has a kick.
    assertThat(
            IntStream.range(0, 200)
                .mapToObj(seed ->
                    String.valueOf(catchThrowable(() -> Simulation.of(game).seed(seed).run(1))))
                .anyMatch(failure ->
                    failure.contains("the rules failed") && failure.contains("the host kicks")))
        .isTrue();
  }
}
