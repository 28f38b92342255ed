package umpire.testkit.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import umpire.api.Account;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Effect;
import umpire.api.Secret;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/** Each test adds one bug to a correct game, and expects the simulator to report it. */
class BugDetectionTest {
  static Failure assertFailsWith(Simulation<?, ?, ?, ?> simulation, String... expectedFragments) {
    Failure failure = assertThrows(Failure.class, () -> simulation.run(100));
    assertThat(failure).hasMessageContainingAll(expectedFragments);
    return failure;
  }

  /** Applies {@code bug} to the state after each accepted bid, and to the number that was bid. */
  private static Simulation<?, ?, ?, ?> simulateWithBidBug(
      BiFunction<SealedBidGame.State, Integer, SealedBidGame.State> bug) {
    return Simulation.of(
        new SealedBidGame() {
          @Override
          Step<State> applyBid(State state, int seat, int number, Context context) {
            Step<State> step = super.applyBid(state, seat, number, context);
            return step instanceof Step.Next<State> next
                ? Step.next(bug.apply(next.state(), number))
                : step;
          }
        });
  }

  @Test
  void detectsLeakThroughViewAndReproducesItFromSeed() {
    var simulation =
        simulateWithBidBug((state, bid) -> state.withPublicText(bid == 9 ? "max bid" : ""));
    Failure failure =
        assertFailsWith(
            simulation, "a secret leaked", "The view of", "max bid", "the match starts", " plays ");

    assertFailsWith(simulation.seed(failure.seed()), failure.getMessage());
  }

  @Test
  void detectsLeakThroughDeadline() {
    assertFailsWith(
        simulateWithBidBug((state, bid) -> state.withDeadline(state.deadline() + bid)),
        "a secret leaked",
        "The status");
  }

  @Test
  void detectsLeakThroughRefusal() {
    var game =
        new SealedBidGame() {
          @Override
          Step<State> applyBid(State state, int seat, int number, Context context) {
            Secret<Integer> opponentBid = state.bids().get(1 - seat);
            return opponentBid != null && context.open(opponentBid) == number
                ? Step.refuse("TAKEN")
                : super.applyBid(state, seat, number, context);
          }

          @Override
          public List<Bot<View, Bid>> bots() {
            return List.of();
          }
        };

    assertFailsWith(Simulation.of(game), "a secret leaked", "the refusal differs", "TAKEN");
  }

  @Test
  void detectsLeakOfPlainFieldOnlyWithVariation() {
    var game =
        new SealedBidGame() {
          @Override
          public View view(State state, Viewer viewer) {
            return super.view(state.withPublicText(state.prizes()), viewer);
          }
        };

    Simulation.of(game).run(10);
    assertFailsWith(
        Simulation.of(game).vary(SealedBidGame::shufflePrizes),
        "a secret leaked",
        "Variation.vary");
  }

  @Test
  void detectsWallClockRead() {
    assertFailsWith(
        simulateWithBidBug((state, _) -> state.withPublicText(Instant.now())),
        "the replay diverged",
        "read a clock");
  }

  @Test
  void detectsCoarseClockRead() {
    var hour = new AtomicInteger();

    assertFailsWith(
        simulateWithBidBug((state, _) -> state.withPublicText(hour.get()))
            .progress(matchCount -> hour.set(matchCount / 100)),
        "seed 1: the replay diverged");
  }

  @Test
  void detectsInPlaceMutation() {
    var game =
        new SealedBidGame() {
          @Override
          State resolveRound(State state, Context context) {
            State next = super.resolveRound(state, context);
            state.bids().clear();
            return next;
          }
        };

    assertFailsWith(Simulation.of(game), "the replay diverged", "in place");
  }

  @Test
  void detectsStallAfterPlayerLeaves() {
    var game =
        new SealedBidGame() {
          @Override
          public Status status(State state) {
            return super.status(state) instanceof Status.Playing playing
                ? Status.playing(playing.turn())
                : super.status(state);
          }
        };

    assertThatThrownBy(() -> Simulation.of(game).run(1000))
        .hasMessageContainingAll("stalled", "awaits no client", "decides to leave", "leaves");
  }

  @Test
  void detectsNonTerminatingMatch() {
    var game =
        new SealedBidGame() {
          @Override
          State resolveRound(State state, Context context) {
            return new State(
                state.prizes(), new TreeMap<>(), state.scores(), context.now() + ROUND_MS, "");
          }
        };

    assertFailsWith(Simulation.of(game), "stalled", "has not ended");
  }

  @Test
  void reportsExceptionInRulesWithItsLocation() {
    assertFailsWith(
        simulateWithBidBug((state, bid) -> state.withPublicText(1 / (bid - 7))),
        "the rules failed",
        "ArithmeticException",
        "BugDetectionTest",
        "{\"number\":7}");
  }

  @Test
  void detectsRefusedBotMove() {
    var game =
        new SealedBidGame() {
          @Override
          public boolean awaits(int seat, View view) {
            return true;
          }
        };

    assertFailsWith(Simulation.of(game), "the rules failed", "ALREADY_BID");
  }

  @Test
  void detectsDoublePayout() {
    var game =
        new RaffleWorld() {
          @Override
          List<Effect> createPayout(int entrant, int winner) {
            return Collections.nCopies(2, super.createPayout(entrant, winner).getFirst());
          }
        };

    assertFailsWith(
        Simulation.of(game),
        "items were duplicated or lost",
        "1 coins from the escrow",
        "whose balance is 0");
  }

  @Test
  void detectsPayoutFromSourceWithLedgerAssertion() {
    var game =
        new RaffleWorld() {
          @Override
          List<Effect> createPayout(int entrant, int winner) {
            return List.of(
                new Effect.Transfer(Account.SOURCE, new Account.Holdings(winner), COINS, 1));
          }
        };

    assertFailsWith(
        Simulation.of(game).ledger(RaffleWorld::assertOnlyGrantsAreMinted),
        "items were duplicated or lost");
  }
}
