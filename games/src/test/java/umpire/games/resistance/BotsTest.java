package umpire.games.resistance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.testkit.BotMatches;

class BotsTest {
  static final int MATCHES = 2000;

  /** The share of five-player matches, with plain roles, that the resistance wins. */
  static double resistanceWins(String rebels, String spies) {
    var matches = BotMatches.of(new Resistance(), 1);
    int wins = 0;
    for (int i = 0; i < MATCHES; i++) {
      Outcome outcome =
          matches.playMatch(5, view -> view.me().orElseThrow().side() == Side.SPY ? spies : rebels);
      wins += outcome.reason().equals("successes") ? 1 : 0;
    }
    double share = (double) wins / MATCHES;
    System.out.printf("%s resistance against %s spies wins %.2f%%%n", rebels, spies, 100 * share);
    return share;
  }

  /** Five points is over three standard errors of a difference between two such shares. */
  @Test
  void hardWinsClearlyMoreThanEasyAgainstTheSameOpponentsOnEachSide() {
    double easyEasy = resistanceWins("easy", "easy");
    double hardEasy = resistanceWins("hard", "easy");
    double easyHard = resistanceWins("easy", "hard");
    double hardHard = resistanceWins("hard", "hard");
    assertThat(List.of(hardEasy - easyEasy, hardHard - easyHard)).allMatch(gain -> gain > 0.05);
    assertThat(List.of(easyEasy - easyHard, hardEasy - hardHard)).allMatch(gain -> gain > 0.05);
  }

  @Test
  void aHardRebelNeitherPicksNorBacksThoseWhomTheFailsHaveExposed() {
    var party = Party.of(5);
    List<Integer> rebels = party.on(Side.RESISTANCE);
    party.missions(2);
    int seat =
        rebels.stream().filter(rebel -> rebel != party.view().leader()).findFirst().orElseThrow();
    assertThat(mind(party, seat, 1).team()).isEqualTo(rebels);
    party.propose(List.of(seat, party.on(Side.SPY).getFirst()));
    assertThat(mind(party, seat, 1).approves()).isFalse();
  }

  @Test
  void aHardSpySometimesLetsTheFirstMissionSucceedButNeverTheDecidingOne() {
    var party = Party.of(5);
    int spy = party.on(Side.SPY).getFirst();
    List<Integer> team = List.of(spy, party.on(Side.RESISTANCE).getFirst());
    party.send(team);
    assertThat(sabotages(party, spy)).contains(true, false);
    party.playCards(List.of());
    party.missions(0);
    party.send(team);
    assertThat(sabotages(party, spy)).containsOnly(true);
  }

  @Test
  void aHardAssassinNamesWhoeverVotedAsIfTheyKnew() {
    var party = Party.of(5, Role.COMMANDER);
    List<Integer> commander = party.holding(Role.COMMANDER);
    party.propose(party.on(Side.SPY));
    party.vote(false, commander);
    party.vote(true, party.awaited());
    party.playCards(List.of());
    party.missions(0, 0);
    int assassin = party.awaited().getFirst();
    assertThat(IntStream.range(0, 20).map(seed -> mind(party, assassin, seed).target()))
        .containsOnly(commander.getFirst());
  }

  static List<Boolean> sabotages(Party party, int spy) {
    return IntStream.range(0, 20).mapToObj(seed -> mind(party, spy, seed).sabotages()).toList();
  }

  static HardBot mind(Party party, int seat, long seed) {
    return new HardBot(seat, party.seat(seat).view(), new SplittableRandom(seed)::nextLong);
  }
}
