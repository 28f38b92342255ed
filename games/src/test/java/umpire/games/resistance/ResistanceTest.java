package umpire.games.resistance;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.resistance.Card.FAIL;
import static umpire.games.resistance.Card.SUCCESS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.games.resistance.Move.Accuse;
import umpire.games.resistance.Move.Mission;
import umpire.games.resistance.Move.Propose;
import umpire.games.resistance.Move.Vote;
import umpire.games.resistance.View.Phase;
import umpire.games.resistance.View.Proposal;
import umpire.games.resistance.View.Report;
import umpire.testkit.Player;
import umpire.testkit.simulate.Simulation;

class ResistanceTest {
  @ParameterizedTest
  @CsvSource({
    "5, 2, 2 3 2 3 3", "6, 2, 2 3 4 3 4", "7, 3, 2 3 3 4 4", "8, 3, 3 4 4 5 5",
    "9, 3, 3 4 4 5 5", "10, 4, 3 4 4 5 5", "11, 4, 4 5 5 5 6", "12, 5, 4 5 5 6 6"
  })
  void spiesAndTeamSizes(int players, int spies, String sizes) {
    var party = Party.of(players);
    party.missions(0, 1, 1, 0, 0);
    assertThat(party.on(Side.SPY)).hasSize(spies);
    assertThat(party.view().missions())
        .map(report -> String.valueOf(report.team().size()))
        .containsExactly(sizes.split(" "));
  }

  @Test
  void fourAreTooFewAndThirteenTooMany() {
    var four = new Party(4, 1, new Resistance().defaults());
    assertThat(four.seat(0).triesTo(Player::starts)).isEqualTo("TOO_FEW_PLAYERS");
    var twelve = new Party(12, 1, new Resistance().defaults());
    assertThat(twelve.table.guest("Late").triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
  }

  @Test
  void onlyTheLeaderProposesAndOnlyAProperTeam() {
    var party = Party.of(5);
    assertThat(party.awaited()).containsExactly(0);
    assertThat(party.seat(1).tries(new Propose(List.of(0, 1)))).isEqualTo("NOT_LEADER");
    List<List<Integer>> teams =
        List.of(
            List.of(), List.of(0), List.of(0, 1, 2), List.of(1, 1), List.of(0, 5), List.of(-1, 0));
    assertThat(teams).map(team -> party.seat(0).tries(new Propose(team))).containsOnly("BAD_TEAM");
    party.seat(0).plays(new Propose(List.of(3, 1)));
    assertThat(party.view().team()).containsExactly(1, 3);
    assertThat(party.awaited()).isEqualTo(party.seats());
  }

  @Test
  void aMoveOfAnotherPhaseIsRefused() {
    var party = Party.of(5);
    var leader = party.seat(0);
    assertThat(List.of(new Vote(true), new Mission(SUCCESS), new Accuse(1)))
        .map(leader::tries)
        .containsOnly("WRONG_PHASE");
    party.propose(List.of());
    assertThat(leader.tries(new Propose(List.of(2, 3)))).isEqualTo("WRONG_PHASE");
  }

  @ParameterizedTest
  @CsvSource({
    "5, 3, true",
    "5, 2, false",
    "6, 3, false",
    "6, 4, true",
    "12, 6, false",
    "12, 7, true"
  })
  void moreThanHalfMustApproveAndThenBallotsAreShown(int players, int ayes, boolean approved) {
    var party = Party.of(players);
    List<Integer> approvals = party.seats().subList(0, ayes);
    List<Integer> refusals = party.seats().subList(ayes, players);
    party.propose(List.of());
    List<Integer> team = party.view().team();
    party.vote(false, refusals.reversed());
    assertThat(party.view().acted()).isEqualTo(refusals);
    assertThat(party.view().proposals()).isEmpty();
    party.vote(true, approvals);
    assertThat(party.view().proposals())
        .containsExactly(new Proposal(1, 0, team, approvals, refusals, approved));
    assertThat(party.view().phase()).isEqualTo(approved ? Phase.MISSION : Phase.PROPOSE);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 12})
  void votesSentAtOnceAllCountAndCloseTheVoteOnce(int players) {
    var party = Party.of(players);
    party.propose(List.of());
    var votes = Lists.map(party.players, player -> player.prepares(new Vote(true)).send());
    party.table.settle();
    for (int seat : party.seats()) {
      assertThat(votes.get(seat).awaitAnswer()).isEqualTo(Player.OK);
    }
    assertThat(party.view().proposals()).map(Proposal::approvals).containsExactly(party.seats());
  }

  @Test
  void aBallotIsFinalAndCountsForItsOwnVoteOnly() {
    var party = Party.of(5);
    party.propose(List.of());
    var late = party.seat(2).prepares(new Vote(true));
    party.vote(false, List.of(2));
    assertThat(party.seat(2).tries(new Vote(true))).isEqualTo("ALREADY_ACTED");
    party.vote(false, List.of(0, 1, 3, 4));
    party.propose(List.of());
    assertThat(late.send().awaitAnswer()).isEqualTo("STALE_TURN");
  }

  @Test
  void onlyMembersPlayOnceEachAndOnlyASpyMayFail() {
    var party = Party.of(5);
    int spy = party.on(Side.SPY).get(0);
    int rebel = party.on(Side.RESISTANCE).get(0);
    party.send(List.of(spy, rebel));
    assertThat(party.awaited()).containsExactlyInAnyOrder(spy, rebel);
    assertThat(party.seat(party.on(Side.SPY).get(1)).tries(new Mission(FAIL)))
        .isEqualTo("NOT_ON_TEAM");
    assertThat(party.seat(rebel).tries(new Mission(FAIL))).isEqualTo("MUST_SUCCEED");
    assertThat(party.seat(spy).plays(new Mission(FAIL)).tries(new Mission(SUCCESS)))
        .isEqualTo("ALREADY_ACTED");
    assertThat(party.view().acted()).containsExactly(spy);
    party.seat(rebel).plays(new Mission(SUCCESS));
    assertThat(party.view().missions()).map(Report::fails).containsExactly(1);
    assertThat(party.view().missions()).noneMatch(Report::success);
  }

  @ParameterizedTest
  @CsvSource({
    "5, 1, 1, false",
    "6, 1, 1, false",
    "7, 2, 1, true",
    "7, 2, 2, false",
    "12, 2, 1, true"
  })
  void theFourthMissionNeedsTwoFailsWithSevenOrMore(
      int players, int needed, int fails, boolean success) {
    var party = Party.of(players);
    party.missions(0, 0, 1);
    assertThat(party.view().failsNeeded()).isEqualTo(needed);
    party.missions(fails);
    assertThat(party.view().missions())
        .map(Report::success)
        .containsExactly(true, true, false, success);
  }

  @Test
  void theLeadPassesAfterEachRejectionAndEachMission() {
    var party = Party.of(5);
    party.reject(4);
    assertThat(party.view().leader()).isEqualTo(4);
    party.missions(0);
    assertThat(party.view().leader()).isZero();
    assertThat(party.view().mission()).isEqualTo(2);
  }

  @Test
  void threeSuccessesWinForTheResistanceAndShowEveryRole() {
    var party = Party.of(5);
    party.missions(0, 1, 0, 2);
    assertThat(party.view().roles()).isEmpty();
    party.missions(0);
    assertThat(party.spectator.outcome())
        .isEqualTo(new Outcome(party.on(Side.RESISTANCE), "successes"));
    assertThat(party.view().roles()).contains(party.roles());
    assertThat(party.view().mission()).isEqualTo(5);
  }

  @Test
  void threeFailuresWinForTheSpies() {
    var party = Party.of(5, Role.COMMANDER);
    party.missions(1, 2, 1);
    assertThat(party.spectator.outcome()).isEqualTo(new Outcome(party.on(Side.SPY), "failures"));
  }

  @Test
  void fiveRejectionsWithinOneMissionWinForTheSpies() {
    var party = Party.of(5);
    party.reject(4);
    party.missions(0);
    assertThat(party.view().rejections()).isZero();
    party.reject(4);
    assertThat(party.view().rejections()).isEqualTo(4);
    assertThat(party.view().phase()).isEqualTo(Phase.PROPOSE);
    party.reject(1);
    assertThat(party.spectator.outcome()).isEqualTo(new Outcome(party.on(Side.SPY), "rejections"));
  }

  @Test
  void aRematchBeginsAfreshAndKeepsTheScore() {
    var party = Party.of(5);
    List<Integer> spies = party.on(Side.SPY);
    party.reject(5);
    party.players.forEach(player -> player.requestsRematch());
    assertThat(party.view().proposals()).isEmpty();
    assertThat(party.view().roles()).isEmpty();
    assertThat(party.spectator.room().seats())
        .allMatch(seat -> seat.wins() == (spies.contains(seat.seat()) ? 1 : 0));
  }

  @Test
  void keepsEveryPromiseWithEveryRole() {
    List<Role> all = Stream.of(Role.values()).filter(role -> !role.isPlain()).toList();
    Simulation.of(new Resistance())
        .options(new Options(all, Optional.empty()))
        .seats(7, 12)
        .run(15);
  }

  @Test
  void playsAsItsGoldenFileSays() throws IOException {
    Simulation.of(new Resistance())
        .options(new Options(List.of(Role.COMMANDER), Optional.empty()))
        .seats(5, 5)
        .golden(Path.of("src/test/golden/resistance.txt"));
  }
}
