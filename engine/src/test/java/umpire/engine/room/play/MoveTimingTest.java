package umpire.engine.room.play;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Player;
import umpire.testkit.PreparedMove;
import umpire.testkit.Table;

/** The order of moves relative to each other and to deadlines. */
class MoveTimingTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(2);
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  @Test
  void twelveConcurrentMovesAllCountAndEndTheRoundOnce() {
    var largeTable = VoteGame.createTable(12);
    var players =
        largeTable.start(
            IntStream.range(0, 12).mapToObj(index -> "Guest " + index).toArray(String[]::new));
    players.forEach(player -> player.prepares(new Cast(1)).send());
    largeTable.settle();

    assertThat(players.getFirst().view().round()).isEqualTo(1);
    assertThat(players.getFirst().view().totals()).hasSize(12).containsOnly(1);
  }

  @Test
  void overdueDeadlineIsAppliedAtItsOwnTimeBeforeAMove() {
    PreparedMove lateMove = ada.prepares(new Cast(5));
    table.stall(ofMillis(10_400));

    assertThat(lateMove.send().awaitAnswer()).isEqualTo("STALE_TURN");
    assertThat(ada.view().log()).containsExactly("time 10000");
    assertThat(ada.view().totals()).containsOnly(0);
    assertThat(ada.timeLeft()).contains(ofMillis(9600));
  }

  @Test
  void moveInTheLastMillisecondCountsInsteadOfTheDeadline() {
    bo.plays(new Cast(1));
    table.pass(ofMillis(9999));
    ada.plays(new Cast(5));
    table.pass(ofSeconds(1));

    assertThat(ada.view().log()).isEmpty();
    assertThat(ada.view().totals()).containsExactly(5, 1);
  }

  @Test
  void catchUpAfterAStallIsBounded() {
    var longMatchTable = VoteGame.createTable(2).options(new VoteGame.Options(10_000, true));
    var player = longMatchTable.start("Ada", "Bo").getFirst();
    longMatchTable.stall(ofDays(1));
    longMatchTable.pass(ofSeconds(1));

    assertThat(player.view().round()).isEqualTo(100);
  }
}
