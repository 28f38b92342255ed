package umpire.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.examples.LiarsDice.Bid;
import umpire.examples.LiarsDice.Challenge;
import umpire.examples.LiarsDice.Move;
import umpire.examples.LiarsDice.View;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.simulate.Simulation;

class LiarsDiceTest {
  final Table<?, Move, View> table = Table.of(new LiarsDice());
  final List<Player<Move, View>> players = table.start("Ada", "Bo");
  final Player<Move, View> first = players.get(players.get(0).view().round().mover());
  final Player<Move, View> second = players.get(1 - first.seat());

  @Test
  void aBluffThatIsCalledCostsADie() {
    first.plays(new Bid(11, 6));
    assertThat(second.tries(new Bid(11, 5))).isEqualTo("TOO_LOW");
    second.plays(new Challenge());
    assertThat(first.view().cup()).hasSize(4);
    assertThat(second.view().cup()).hasSize(5);
  }

  @Test
  void botsFinishEveryMatchThroughDropsAndCrashes() {
    Simulation.of(new LiarsDice()).run(30);
  }

  @Test
  void aBidThatIsExactlyTrueCostsTheChallenger() {
    var faces = new ArrayList<>(first.view().cup());
    faces.addAll(second.view().cup());
    first.plays(new Bid(Collections.frequency(faces, faces.getFirst()), faces.getFirst()));
    second.plays(new Challenge());
    assertThat(second.view().cup()).hasSize(4);
    assertThat(second.isAwaited()).isTrue();
  }

  @Test
  void aSpectatorSeesNoDiceUntilTheShowdown() {
    Player<Move, View> spectator = table.spectator();
    List<List<Integer>> cups = Lists.map(players, player -> player.view().cup());
    first.plays(new Bid(1, 1));
    assertThat(spectator.view().cup()).isEmpty();
    assertThat(spectator.view().round().last()).isEmpty();
    second.plays(new Challenge());
    assertThat(spectator.view().round().last().orElseThrow().cups()).isEqualTo(cups);
  }

  @Test
  void aChallengeNeedsABidAndTheTurn() {
    assertThat(first.tries(new Challenge())).isEqualTo("NO_BID");
    first.plays(new Bid(1, 1));
    assertThat(first.tries(new Challenge())).isEqualTo("NOT_YOUR_TURN");
  }

  @Test
  void aPlayerWhoNeverMovesLosesADieEachTurn() {
    table.pass(Duration.ofSeconds(5 * 30));
    assertThat(first.outcome()).isEqualTo(new Outcome(List.of(second.seat()), "last-dice"));
  }
}
