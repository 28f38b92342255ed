package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.UnseenResult;

class UnseenResultsTest {
  private final Yard yard = new Yard();

  @Test
  void aLossByDisconnectionIsShownAtTheNextJoinUntilItIsDismissed() {
    yard.fight(Rule.NO_FORFEIT).bo.disconnects();
    yard.ticks(5);
    String duelId = Yard.result(yard.ada).duel();

    yard.bo.connects().joins().plays(new Move.DismissResult("another duel"));

    assertThat(yard.bo.view().unseenResult())
        .contains(
            new UnseenResult(
                duelId,
                Optional.of(false),
                Result.Reason.DISCONNECT,
                List.of(new Lot("ruby", 3, 7500)),
                7500,
                false));
    yard.bo.plays(new Move.DismissResult(duelId)).leaves().joins();
    assertThat(yard.bo.view().unseenResult()).isEmpty();
    assertThat(yard.ada.view().unseenResult().flatMap(UnseenResult::won)).contains(true);
  }

  @Test
  void aFightThatBothPlayersLeftIsShownToEachAtTheirNextJoin() {
    yard.fight(Rule.NO_FORFEIT).bo.disconnects();
    yard.ada.disconnects();
    yard.ticks(6);

    for (var player : List.of(yard.ada, yard.bo)) {
      assertThat(player.connects().joins().view().unseenResult().orElseThrow())
          .extracting(UnseenResult::won, UnseenResult::reason)
          .containsExactly(Optional.empty(), Result.Reason.DISCONNECT);
    }
  }

  @Test
  void aCancelledDuelLeavesNoUnseenResult() {
    yard.reach(DuelState.COUNTDOWN).bo.plays(new Move.Cancel());

    assertThat(yard.ada.view().unseenResult()).isEmpty();
  }
}
