package umpire.games.numberguess;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.games.numberguess.NumberGuess.Guess;
import umpire.games.numberguess.NumberGuess.Lock;
import umpire.games.numberguess.NumberGuess.Move;
import umpire.games.numberguess.NumberGuess.Options;
import umpire.games.numberguess.View.Guesser;
import umpire.games.numberguess.View.Pause;
import umpire.testkit.Player;
import umpire.testkit.Table;

class AbsenceTest {
  static final Outcome ADA_WINS_BY_FORFEIT = new Outcome(List.of(0), "forfeit");

  final Table<Options, Move, View> table = Table.of(new NumberGuess());
  final Player<Move, View> ada = table.seat("Ada");
  final Player<Move, View> bo = table.seat("Bo").plays(new Lock(62));

  @Test
  void goingOfflineStopsTheClockAndTheGuessing() {
    ada.plays(new Lock(37));
    table.pass(ofSeconds(4));
    bo.disconnects();
    table.pass(ofSeconds(25));
    assertThat(ada.view().pause()).contains(new Pause(List.of(1), Optional.of(6000L)));
    assertThat(ada.isAwaited()).isFalse();
    assertThat(ada.tries(new Guess(50))).isEqualTo("PAUSED");

    bo.connects();
    assertThat(ada.view().pause()).isEmpty();
    assertThat(ada.timeLeft()).contains(ofSeconds(6));
    assertThat(ada.tries(new Guess(50))).isEqualTo(Player.OK);
  }

  @Test
  void theMinuteForChoosingStopsToo() {
    table.pass(ofSeconds(50));
    ada.disconnects();
    table.pass(ofSeconds(25));
    assertThat(ada.connects().timeLeft()).contains(ofSeconds(10));
  }

  @Test
  void aLockCountsInAPauseAndTheFirstTurnWaitsWhole() {
    bo.disconnects();
    table.pass(ofSeconds(20));
    ada.plays(new Lock(37));
    assertThat(ada.timeLeft()).isEmpty();
    table.pass(ofSeconds(7));
    bo.connects();
    assertThat(ada.timeLeft()).as("of the turn").contains(ofSeconds(10));
  }

  @Test
  void thirtySecondsOfflineForfeitAndShowBothNumbers() {
    ada.plays(new Lock(37));
    bo.disconnects();
    table.pass(ofMillis(29_999));
    assertThat(ada.isMatchOver()).isFalse();
    table.pass(ofMillis(1));
    assertThat(ada.outcome()).isEqualTo(ADA_WINS_BY_FORFEIT);
    assertThat(ada.view().pause()).isEmpty();
    assertThat(ada.view().players())
        .map(Guesser::secret)
        .containsExactly(Optional.of(37), Optional.of(62));
  }

  @Test
  void absencesThatOverlapAreOnePause() {
    bo.disconnects();
    table.pass(ofSeconds(20));
    ada.disconnects();
    assertThat(bo.connects().view().pause().orElseThrow().away()).containsExactly(0);
    table.pass(ofSeconds(10));
    assertThat(ada.connects().timeLeft()).contains(ofSeconds(60));
  }

  @Test
  void repeatedPausesCannotStallATurn() {
    bo.disconnects();
    table.pass(ofSeconds(24));
    bo.connects().disconnects();
    table.pass(ofSeconds(6));
    assertThat(ada.outcome()).isEqualTo(ADA_WINS_BY_FORFEIT);
  }

  @Test
  void aBotWaitsOutThePause() {
    var solo = Table.of(new NumberGuess());
    var cy = solo.seat("Cy").addsBot("easy").plays(new Lock(37));
    solo.pass(ofMillis(1500));
    cy.plays(new Guess(1)).disconnects();
    solo.pass(ofSeconds(20));
    assertThat(cy.connects().view().guesses()).hasSize(1);
    solo.pass(ofMillis(1500));
    assertThat(cy.view().guesses()).hasSize(2);
  }

  @Test
  void leavingForfeits() {
    bo.leaves();
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(0), "forfeit"));
  }
}
