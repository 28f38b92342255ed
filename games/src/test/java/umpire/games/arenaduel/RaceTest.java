package umpire.games.arenaduel;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.arenaduel.Action.ATTACK;
import static umpire.games.arenaduel.Action.DEFEND;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Lists;
import umpire.games.arenaduel.ArenaDuel.Options;
import umpire.games.arenaduel.ArenaDuel.Pick;
import umpire.games.arenaduel.View.Fighter;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** Both picks and the deadline, in every order and at every offset around the deadline. */
class RaceTest {
  @ParameterizedTest
  @CsvSource({"0, false", "0, true", "2200, false", "2200, true"})
  void eachRoundResolvesOnceAndAPickCountsExactlyWhenItIsAcknowledged(
      int pauseMs, boolean timerIsLate) {
    for (int adaAt = 4998; adaAt <= 5001; adaAt++) {
      for (int boAt = adaAt; boAt <= 5001; boAt++) {
        var table = Table.of(new ArenaDuel()).options(new Options(0, 5000, pauseMs));
        var ada = table.seat("Ada");
        var bo = table.seat("Bo");
        var adasPick = ada.prepares(new Pick(ATTACK));
        var bosPick = bo.prepares(new Pick(ATTACK));
        Consumer<Integer> wait =
            timerIsLate ? ms -> table.stall(ofMillis(ms)) : ms -> table.pass(ofMillis(ms));

        wait.accept(adaAt);
        boolean adaCounts = adasPick.send().awaitAnswer().equals(Player.OK);
        wait.accept(boAt - adaAt);
        boolean boCounts = bosPick.send().awaitAnswer().equals(Player.OK);
        table.pass(ofMillis(pauseMs + 100));

        assertThat(List.of(adaCounts, boCounts)).containsExactly(adaAt < 5000, boAt < 5000);
        assertThat(ada.view().round()).isEqualTo(2);
        assertThat(ada.view().fighters()).noneMatch(Fighter::locked);
        assertThat(ada.view().last().orElseThrow().actions())
            .containsExactly(adaCounts ? ATTACK : DEFEND, boCounts ? ATTACK : DEFEND);
        assertThat(Lists.map(ada.view().fighters(), Fighter::hp))
            .isEqualTo(Lists.map(ada.view().last().orElseThrow().damage(), damage -> 100 - damage));
      }
    }
  }

  @Test
  void twoPicksInOneCommitBothCount() {
    var table = Table.of(new ArenaDuel()).options(new Options(0, 5000, 0));
    var players = table.start("Ada", "Bo");
    var picks = Lists.map(players, player -> player.prepares(new Pick(ATTACK)).send());
    table.settle();
    for (int seat = 0; seat < 2; seat++) {
      assertThat(picks.get(seat).awaitAnswer()).isEqualTo(Player.OK);
      assertThat(players.get(seat).view().fighters()).containsOnly(new Fighter(88, 0, false));
    }
  }
}
