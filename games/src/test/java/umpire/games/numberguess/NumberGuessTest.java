package umpire.games.numberguess;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.games.numberguess.View.Answer.CORRECT;
import static umpire.games.numberguess.View.Answer.HIGHER;
import static umpire.games.numberguess.View.Answer.LOWER;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Outcome;
import umpire.games.numberguess.NumberGuess.Guess;
import umpire.games.numberguess.NumberGuess.Lock;
import umpire.games.numberguess.NumberGuess.Move;
import umpire.games.numberguess.NumberGuess.Options;
import umpire.games.numberguess.View.Attempt;
import umpire.games.numberguess.View.Guesser;
import umpire.games.numberguess.View.Phase;
import umpire.testkit.Player;
import umpire.testkit.RoomView;
import umpire.testkit.Table;
import umpire.testkit.simulate.Simulation;

class NumberGuessTest {
  final Table<Options, Move, View> table = Table.of(new NumberGuess());
  Player<Move, View> ada;
  Player<Move, View> bo;

  void sitDown() {
    ada = table.seat("Ada");
    bo = table.seat("Bo");
  }

  void hide(int adas, int bos) {
    ada.plays(new Lock(adas));
    bo.plays(new Lock(bos));
  }

  @Test
  void answersNarrowEachRangeUntilOneNumberIsFoundAndBothAreShown() {
    sitDown();
    hide(37, 62);
    ada.plays(new Guess(50));
    bo.plays(new Guess(50));
    assertThat(ada.view().players())
        .containsExactly(
            new Guesser(true, 51, 100, 1, Optional.of(37)),
            new Guesser(true, 1, 49, 1, Optional.empty()));

    ada.plays(new Guess(62));
    View end = table.spectator().view();
    assertThat(end.phase()).isEqualTo(Phase.ENDED);
    assertThat(end.toMove()).isEmpty();
    assertThat(end.guesses())
        .containsExactly(
            new Attempt(0, 50, HIGHER, false),
            new Attempt(1, 50, LOWER, false),
            new Attempt(0, 62, CORRECT, false));
    assertThat(end.players())
        .containsExactly(
            new Guesser(true, 62, 62, 2, Optional.of(37)),
            new Guesser(true, 1, 49, 1, Optional.of(62)));
    assertThat(bo.outcome()).isEqualTo(new Outcome(List.of(0), "found"));
  }

  @Test
  void aMatchThatIsDraggedOutShowsTheLatestGuessesAndCountsThemAll() {
    table.options(new Options(1, 9999, 0));
    sitDown();
    hide(9999, 9999);
    for (int number = 1; number <= 150; number++) {
      ada.plays(new Guess(number));
      bo.plays(new Guess(number));
    }
    ada.plays(new Guess(151));

    assertThat(bo.view().guesses())
        .hasSize(200)
        .startsWith(new Attempt(1, 51, HIGHER, false))
        .endsWith(new Attempt(0, 151, HIGHER, false));
    assertThat(bo.view().players()).extracting(Guesser::count).containsExactly(151, 150);
    assertThat(bo.view().toMove()).contains(1);
  }

  @Test
  void aLockMustBeInRangeAndIsFinal() {
    sitDown();
    assertThat(ada.tries(new Lock(0))).isEqualTo("OUT_OF_RANGE");
    assertThat(ada.tries(new Lock(101))).isEqualTo("OUT_OF_RANGE");
    ada.plays(new Lock(100));
    assertThat(ada.isAwaited()).isFalse();
    assertThat(ada.tries(new Lock(5))).isEqualTo("ALREADY_LOCKED");
    assertThat(ada.tries(new Guess(5))).isEqualTo("WRONG_PHASE");
    bo.plays(new Lock(1));
    assertThat(bo.tries(new Lock(5))).isEqualTo("ALREADY_LOCKED");
  }

  @Test
  void locksSentAtOnceBothCount() {
    sitDown();
    ada.prepares(new Lock(37)).send();
    bo.prepares(new Lock(62)).send();
    table.settle();
    assertThat(ada.view().phase()).isEqualTo(Phase.GUESSING);
  }

  @Test
  void aGuessOutOfTurnOrRuledOutCostsNeitherTheTurnNorTime() {
    sitDown();
    hide(37, 62);
    assertThat(bo.tries(new Guess(50))).isEqualTo("NOT_YOUR_TURN");
    ada.plays(new Guess(50));
    bo.plays(new Guess(50));
    table.pass(ofSeconds(4));
    for (int ruledOut : List.of(50, 49, 101, Integer.MIN_VALUE)) {
      assertThat(ada.tries(new Guess(ruledOut))).isEqualTo("OUT_OF_RANGE");
    }
    assertThat(ada.timeLeft()).contains(ofSeconds(6));
    assertThat(ada.tries(new Guess(51))).isEqualTo(Player.OK);
  }

  @Test
  void eachRematchSwapsWhoGuessesFirstAndTheScoreCarriesOver() {
    sitDown();
    for (Player<Move, View> first : List.of(ada, bo, ada)) {
      hide(7, 7);
      assertThat(first.view().toMove()).contains(first.seat());
      first.plays(new Guess(7));
      ada.requestsRematch();
      bo.requestsRematch();
    }
    assertThat(ada.room().seats()).map(RoomView.Seat::wins).containsExactly(2, 1);
  }

  @Test
  void whoeverHasNotLockedInSixtySecondsIsGivenANumber() {
    table.options(new Options(500, 509, 10));
    sitDown();
    table.pass(ofSeconds(20));
    ada.plays(new Lock(503));
    table.pass(ofMillis(39_999));
    assertThat(bo.view().phase()).isEqualTo(Phase.CHOOSING);
    table.pass(ofMillis(1));
    assertThat(ada.view().players().get(0).secret()).contains(503);
    assertThat(bo.view().players().get(1).secret().orElseThrow()).isBetween(500, 509);
    assertThat(ada.timeLeft()).contains(ofSeconds(10));
  }

  @Test
  void afterTenSecondsTheServerGuessesInsideThePlayersRange() {
    sitDown();
    hide(37, 99);
    ada.plays(new Guess(97));
    bo.plays(new Guess(50));
    table.pass(ofMillis(9999));
    assertThat(ada.view().guesses()).hasSize(2);
    table.pass(ofMillis(1));
    Attempt forced = ada.view().guesses().getLast();
    assertThat(forced.seat()).isZero();
    assertThat(forced.timedOut()).isTrue();
    assertThat(forced.number()).isBetween(98, 100);
  }

  @Test
  void withNoClockNobodyIsHurried() {
    table.options(new Options(1, 100, 0));
    sitDown();
    table.pass(Duration.ofHours(1));
    hide(37, 62);
    table.pass(Duration.ofHours(1));
    assertThat(ada.timeLeft()).isEmpty();
    assertThat(ada.view().guesses()).isEmpty();
  }

  @Test
  void aLockOrGuessResentAfterARefreshCountsOnce() {
    sitDown();
    bo.plays(new Lock(62));
    for (Move move : List.of(new Lock(37), new Guess(50))) {
      var inFlight = ada.prepares(move).send();
      ada.disconnects().connects();
      assertThat(inFlight.send().awaitAnswer()).isEqualTo(Player.OK);
    }
    assertThat(bo.view().guesses()).containsExactly(new Attempt(0, 50, HIGHER, false));
  }

  @ParameterizedTest
  @CsvSource({"1, 100, 7", "1, 9999, 14", "9990, 9999, 4", "1, 127, 7", "1, 128, 8"})
  void theBoundIsWhatHalvingNeedsAtMost(int min, int max, int bound) {
    table.options(new Options(min, max, 10));
    sitDown();
    assertThat(ada.view().bound()).isEqualTo(bound);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 100, 10, min",
    "9991, 9999, 10, min",
    "1, 9, 10, max",
    "50, 20, 10, max",
    "1, 10000, 10, max",
    "1, 100, 4, turnSeconds",
    "1, 100, 61, turnSeconds",
    "1, 100, -1, turnSeconds"
  })
  void optionsOutOfRangeAreRefusedByName(int min, int max, int seconds, String field) {
    assertThatThrownBy(() -> new Options(min, max, seconds)).hasMessageStartingWith(field);
  }

  @Test
  void theHardBotWaitsASecondAndAHalfAndHalves() {
    ada = table.seat("Ada").addsBot("hard").plays(new Lock(37));
    table.pass(ofMillis(1499));
    assertThat(ada.view().phase()).isEqualTo(Phase.CHOOSING);
    table.pass(ofMillis(1));
    for (int guess = 1; guess <= 3; guess++) {
      ada.plays(new Guess(guess));
      table.pass(ofMillis(1500));
    }
    assertThat(ada.view().guesses())
        .filteredOn(guess -> guess.seat() == 1)
        .map(Attempt::number)
        .containsExactly(50, 25, 37);
  }

  @Test
  void theDefaultBotIsTheEasyOne() {
    assertThat(new NumberGuess().bots()).containsExactly(GuessBots.EASY, GuessBots.HARD);
  }

  @ParameterizedTest
  @CsvSource({"1, 9999, 0", "9990, 9999, 5", "1, 10, 60"})
  void keepsEveryPromiseWithOtherOptions(int min, int max, int seconds) {
    Simulation.of(new NumberGuess()).options(new Options(min, max, seconds)).run(50);
  }

  @Test
  void playsAsItsGoldenFileSays() throws IOException {
    Simulation.of(new NumberGuess()).golden(Path.of("src/test/golden/number-guess.txt"));
  }
}
