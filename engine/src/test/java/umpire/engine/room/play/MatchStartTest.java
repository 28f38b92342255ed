package umpire.engine.room.play;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Player;
import umpire.testkit.PreparedMove;
import umpire.testkit.RoomView;
import umpire.testkit.Table;

class MatchStartTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(2);
  private final Player<Cast, View> ada = table.seat("Ada");

  @Test
  void twoSeatGameStartsWhenABotFillsIt() {
    assertThat(ada.triesTo(Player::starts)).isEqualTo("TOO_FEW_PLAYERS");

    assertThat(ada.addsBot("easy").room().status()).isEqualTo(RoomView.Status.PLAYING);
  }

  @Test
  void rematchWaitsForAllPlayersKeepsWinsAndRefusesMovesOfThePreviousMatch() {
    var bo = table.seat("Bo");
    PreparedMove staleMove = ada.prepares(new Cast(1));
    assertThat(ada.triesTo(Player::requestsRematch)).isEqualTo("WRONG_STATUS");
    bo.plays(new Cast(1));
    table.pass(ofSeconds(20));
    assertThat(ada.requestsRematch().room().status()).isEqualTo(RoomView.Status.ENDED);

    assertThat(bo.requestsRematch().room().status()).isEqualTo(RoomView.Status.PLAYING);
    assertThat(ada.room().seats()).map(RoomView.Seat::wins).containsExactly(0, 1);
    assertThat(staleMove.send().awaitAnswer()).isEqualTo("STALE_TURN");
  }
}
