package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.duel;

import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Invitation;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

class ChallengesTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;
  final Player<Move, View> bo = yard.bo;

  void assertBothSee(Invitation.Standing status) {
    for (var player : List.of(ada, bo)) {
      Invitation seen = player.view().challenge().orElseThrow();
      assertThat(List.of(seen.from(), seen.to())).containsExactly(ada.seat(), bo.seat());
      assertThat(seen.status()).isEqualTo(status);
    }
  }

  @Test
  void anAcceptedChallengeOpensTheRulesScreen() {
    ada.plays(new Move.Challenge(bo.seat()));
    assertBothSee(Invitation.Standing.PENDING);
    assertThat(List.of(ada.isAwaited(), bo.isAwaited())).containsExactly(false, true);
    bo.plays(new Move.Respond(ada.seat(), true));
    assertBothSee(Invitation.Standing.ACCEPTED);
    assertThat(duel(ada).state()).isEqualTo(DuelState.RULES);
    assertThat(duel(bo).opponent()).isEqualTo(ada.seat());
  }

  @Test
  void aDeclinedOneCannotBeAcceptedLater() {
    ada.plays(new Move.Challenge(bo.seat()));
    bo.plays(new Move.Respond(ada.seat(), false));
    assertBothSee(Invitation.Standing.DECLINED);
    assertThat(bo.tries(new Move.Respond(ada.seat(), true))).isEqualTo("CHALLENGE_NOT_FOUND");
  }

  @Test
  void onlyItsTargetCanAnswer() {
    var cy = yard.table.seat("Cy");
    ada.plays(new Move.Challenge(bo.seat()));
    assertThat(cy.tries(new Move.Respond(ada.seat(), true))).isEqualTo("CHALLENGE_NOT_FOUND");
    assertThat(ada.tries(new Move.Respond(ada.seat(), true))).isEqualTo("CHALLENGE_NOT_FOUND");
    assertThat(ada.tries(new Move.Respond(bo.seat(), true))).isEqualTo("CHALLENGE_NOT_FOUND");
    assertThat(bo.tries(new Move.Respond(cy.seat(), true))).isEqualTo("CHALLENGE_NOT_FOUND");
  }

  @Test
  void itExpiresAfterFiftyTicks() {
    ada.plays(new Move.Challenge(bo.seat()));
    yard.ticks(49);
    assertThat(bo.view().challenge().orElseThrow().ticksLeft()).isEqualTo(1);
    yard.ticks(1);
    assertBothSee(Invitation.Standing.EXPIRED);
    assertThat(ada.timeLeft()).isEmpty();
  }

  @Test
  void fifteenTilesIsNearEnoughAndSixteenCancels() {
    yard.walk(ada, new Tile(90, 50));
    yard.walk(bo, new Tile(105, 65));
    ada.plays(new Move.Challenge(bo.seat()));
    yard.ticks(1);
    assertBothSee(Invitation.Standing.PENDING);
    yard.walk(bo, new Tile(106, 65));
    assertBothSee(Invitation.Standing.CANCELLED);
    assertThat(ada.tries(new Move.Challenge(bo.seat()))).isEqualTo("INVALID_TARGET");
  }

  @Test
  void aDisconnectionOrItsSenderCancelsIt() {
    ada.plays(new Move.Challenge(bo.seat())).plays(new Move.Cancel());
    assertBothSee(Invitation.Standing.CANCELLED);
    ada.plays(new Move.Challenge(bo.seat()));
    bo.disconnects();
    assertThat(ada.tries(new Move.Challenge(bo.seat()))).isEqualTo("INVALID_TARGET");
    bo.connects();
    assertBothSee(Invitation.Standing.CANCELLED);
  }

  @Test
  void bothMustBeInTheLobbyAndBeTwo() {
    yard.walk(ada, new Tile(75, 60));
    yard.walk(bo, new Tile(74, 60));
    for (int target : List.of(bo.seat(), ada.seat(), 99, -1)) {
      assertThat(ada.tries(new Move.Challenge(target))).isEqualTo("INVALID_TARGET");
    }
    assertThat(bo.tries(new Move.Challenge(ada.seat()))).isEqualTo("INVALID_TARGET");
  }

  @Test
  void nobodyHasTwoChallengesOrDuels() {
    var cy = yard.table.seat("Cy");
    ada.plays(new Move.Challenge(bo.seat()));
    assertThat(ada.tries(new Move.Challenge(cy.seat()))).isEqualTo("CHALLENGE_PENDING");
    assertThat(bo.tries(new Move.Challenge(ada.seat()))).isEqualTo("CHALLENGE_PENDING");
    assertThat(cy.tries(new Move.Challenge(bo.seat()))).isEqualTo("CHALLENGE_PENDING");
    bo.plays(new Move.Respond(ada.seat(), true));
    assertThat(ada.tries(new Move.Challenge(cy.seat()))).isEqualTo("ALREADY_IN_DUEL");
    assertThat(cy.tries(new Move.Challenge(bo.seat()))).isEqualTo("TARGET_BUSY");
  }

  @Test
  void aDeclinedPlayerCannotChallengeTheSameTargetForAHundredTicks() {
    ada.plays(new Move.Challenge(bo.seat()));
    bo.plays(new Move.Respond(ada.seat(), false));
    ada.plays(new Move.Challenge(Yard.PARTNER)).plays(new Move.Cancel());
    bo.plays(new Move.Challenge(ada.seat())).plays(new Move.Cancel());

    yard.ticks(99);
    assertThat(ada.tries(new Move.Challenge(bo.seat()))).isEqualTo("CHALLENGE_COOLDOWN");
    yard.ticks(1);
    assertThat(ada.tries(new Move.Challenge(bo.seat()))).isEqualTo("OK");
  }
}
