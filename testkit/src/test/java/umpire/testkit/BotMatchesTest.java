package umpire.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;

class BotMatchesTest {
  private final BotMatches<RaceGame.View> matches = BotMatches.of(new RaceGame(), 1);

  @Test
  void eachSeatPlaysAtTheLevelSelectedFromItsView() {
    Outcome outcome =
        matches.playMatch(3, view -> view.ownSeat().orElseThrow() == 1 ? "fast" : "slow");

    assertThat(outcome).isEqualTo(new Outcome(List.of(1), "target"));
  }

  @Test
  void deadlineAppliesWhenNoBotMoves() {
    assertThat(matches.playMatch(2, _ -> "idle").reason()).isEqualTo("timeout");
  }

  @Test
  void endlessMatchFails() {
    assertThatThrownBy(() -> matches.playMatch(2, _ -> "endless"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("has not ended");
  }

  @Test
  void unsupportedSeatCountAndSeatingAreRejected() {
    assertThatThrownBy(() -> matches.playMatch(4, _ -> "slow")).hasMessageContaining("seatCount");
    assertThatThrownBy(() -> BotMatches.of(new LedgerTest.StakeGame(), 1))
        .hasMessageContaining("fixed seating");
  }
}
