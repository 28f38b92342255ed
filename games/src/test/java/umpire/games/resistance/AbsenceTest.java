package umpire.games.resistance;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.games.resistance.Move.Mission;
import umpire.games.resistance.Move.Vote;
import umpire.games.resistance.View.Identity;
import umpire.games.resistance.View.Phase;
import umpire.games.resistance.View.Proposal;
import umpire.games.resistance.View.Report;

class AbsenceTest {
  final Party party = Party.of(6, Role.COMMANDER);

  void drop(int... seats) {
    IntStream.of(seats).forEach(seat -> party.seat(seat).disconnects());
  }

  void pass(Duration time) {
    party.table.pass(time);
  }

  boolean isBot(int seat) {
    return party.spectator.room().seats().get(seat).bot();
  }

  @Test
  void nobodyWhoIsOnlineIsHurried() {
    pass(ofMinutes(10));
    assertThat(party.awaited()).containsExactly(0);
    assertThat(party.spectator.timeLeft()).isEmpty();
  }

  @Test
  void leadersOfflineForTwentySecondsAreSkippedWhichIsNoRejection() {
    drop(0, 1);
    pass(ofMillis(19_999));
    assertThat(party.view().leader()).isZero();
    pass(ofMillis(1));
    assertThat(party.view().leader()).isEqualTo(2);
    assertThat(party.view().rejections()).isZero();
  }

  @Test
  void comingBackStartsTheTwentySecondsAgain() {
    drop(0);
    pass(ofSeconds(15));
    party.seat(0).connects().disconnects();
    pass(ofSeconds(15));
    assertThat(party.view().leader()).isZero();
    assertThat(party.spectator.timeLeft()).contains(ofSeconds(5));
  }

  @Test
  void aVoteClosesWithoutTheAbsentAndABallotAlreadyCastStands() {
    party.propose(List.of());
    party.vote(true, List.of(0, 1, 4));
    drop(4, 5);
    party.vote(false, List.of(2, 3));
    assertThat(party.view().phase()).isEqualTo(Phase.VOTE);
    pass(ofSeconds(20));
    assertThat(party.view().proposals())
        .containsExactly(new Proposal(1, 0, List.of(0, 1), List.of(0, 1, 4), List.of(2, 3), true));
  }

  @Test
  void someoneLongGoneIsNotWaitedForAgain() {
    drop(5);
    pass(ofSeconds(20));
    party.propose(List.of());
    party.vote(false, List.of(0, 1, 2, 3, 4));
    assertThat(party.view().rejections()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 1"})
  void aMissingCardIsASuccessAndAPlayedOneStands(boolean playsFirst, int fails) {
    int spy = party.on(Side.SPY).getFirst();
    int rebel = party.on(Side.RESISTANCE).getFirst();
    party.send(List.of(spy, rebel));
    if (playsFirst) {
      party.seat(spy).plays(new Mission(Card.FAIL));
    }
    drop(spy, rebel);
    pass(ofSeconds(20));
    assertThat(party.view().missions()).map(Report::fails).containsExactly(fails);
  }

  @Test
  void withHalfOfflineNothingClosesUntilOneIsBack() {
    party.propose(List.of());
    party.vote(true, List.of(0, 1, 2, 3));
    drop(3, 4, 5);
    pass(ofMinutes(2));
    assertThat(party.view().phase()).isEqualTo(Phase.VOTE);
    party.seat(3).connects();
    assertThat(party.view().phase()).isEqualTo(Phase.MISSION);
  }

  @Test
  void botsAreNotPeopleSoTheyWaitForTheOnlyPerson() {
    var alone = new Party(1, 1, new Options(List.of(), Optional.of(0)));
    alone.seat(0).addsBot("easy").addsBot("easy").addsBot("hard").addsBot("hard");
    alone.start().seat(0).disconnects();
    alone.table.pass(ofMinutes(4));
    assertThat(alone.view().leader()).isZero();
    assertThat(alone.view().proposals()).isEmpty();
  }

  @Test
  void anAbsentAssassinIsWaitedForUntilABotTakesTheSeat() {
    party.missions(0, 0, 0);
    int assassin = party.where(Identity::assassin).getFirst();
    drop(assassin);
    pass(ofSeconds(299));
    assertThat(party.view().phase()).isEqualTo(Phase.ACCUSE);
    pass(ofSeconds(5));
    assertThat(party.view().accusation().orElseThrow().assassin()).isEqualTo(assassin);
  }

  @Test
  void withinFiveMinutesAPlayerComesBackToTheirRoleAndAfterThatToWatch() {
    Identity before = party.identity(3);
    drop(3, 4);
    pass(ofMinutes(5).minusMillis(1));
    assertThat(party.seat(3).connects().view().me()).contains(before);
    pass(ofMillis(1));
    assertThat(List.of(isBot(3), isBot(4))).containsExactly(false, true);
    assertThat(party.seat(4).connects().view().me()).isEmpty();
  }

  @Test
  void aBotGoesOnFromTheBallotsAndTeamAsTheyStand() {
    party.propose(List.of(4, 5));
    party.vote(false, List.of(4));
    party.seat(4).leaves();
    party.seat(0).kicks(5);
    assertThat(List.of(isBot(4), isBot(5))).containsOnly(true);
    party.vote(true, List.of(0, 1, 2, 3));
    assertThat(party.seat(4).tries(new Vote(true))).isEqualTo("NOT_SEATED");
    pass(ofSeconds(3));
    assertThat(party.view().proposals().getFirst().refusals()).contains(4);
    assertThat(party.view().missions()).map(Report::team).containsExactly(List.of(4, 5));
    assertThat(party.view().roles()).isEmpty();
  }
}
