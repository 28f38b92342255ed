package umpire.games.linkfight;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.linkfight.Height.HIGH;
import static umpire.games.linkfight.Height.LOW;
import static umpire.games.linkfight.Height.MID;
import static umpire.games.linkfight.Plans.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Outcome;
import umpire.games.linkfight.LinkFight.Move;
import umpire.games.linkfight.LinkFight.Options;
import umpire.games.linkfight.LinkFight.Plan;
import umpire.games.linkfight.View.Blow;
import umpire.games.linkfight.View.Phase;
import umpire.testkit.Player;
import umpire.testkit.RoomView;
import umpire.testkit.Table;
import umpire.testkit.simulate.Simulation;

class LinkFightTest {
  static final Plan ANY = plan("HMLLM", "LLMHH");

  final Table<Options, Move, View> table = Table.of(new LinkFight());
  final Player<Move, View> ada = table.guest("Ada");
  final Player<Move, View> bo = table.guest("Bo");

  @Test
  void theCreatorStrikesFirstAndAnAttackLandsUnlessTheBlockIsAtItsHeight() {
    ada.joins(plan("HMHHH", "LMHHH"));
    bo.joins(plan("LHHHH", "MMHHH"));
    assertThat(ada.view().blows())
        .hasSize(10)
        .startsWith(
            new Blow(1, 0, HIGH, MID, true, List.of(100, 75)),
            new Blow(1, 1, LOW, LOW, false, List.of(100, 75)),
            new Blow(2, 0, MID, MID, false, List.of(100, 75)),
            new Blow(2, 1, HIGH, MID, true, List.of(75, 75)));
  }

  /** Both always block high, so each L lands. */
  @ParameterizedTest
  @CsvSource({
    "LLLLL, LLLLL,  7,  25,   0, 0, knockout",
    "HLLLL, LLLLL,  8,   0,  25, 1, knockout",
    "LLLHL, LLLHL,  9,  25,   0, 0, knockout",
    "LLLHH, HLLLL, 10,   0,  25, 1, knockout",
    "LLHHH, HHHHL, 10,  75,  50, 0, rounds",
    "HHHHH, LHHHH, 10,  75, 100, 1, rounds",
    "LLLHH, HHLLL, 10,  25,  25,  , rounds",
    "HHHHH, HHHHH, 10, 100, 100,  , rounds"
  })
  void aKnockoutStopsItAtOnceAndOtherwiseEnergyDecides(
      String adas, String bos, int blows, int left, int right, Integer winner, String reason) {
    ada.joins(plan(adas, "HHHHH"));
    bo.joins(plan(bos, "HHHHH"));
    assertThat(bo.view().blows()).hasSize(blows);
    assertThat(bo.view().blows().getLast().energy()).containsExactly(left, right);
    assertThat(bo.outcome()).isEqualTo(new Outcome(Stream.ofNullable(winner).toList(), reason));
  }

  @Test
  void theCreatorNeedsAPlanAndCannotChangeIt() {
    assertThat(ada.triesToJoin(Optional.empty())).isEqualTo("PLAN_NEEDED");
    ada.joins(ANY);
    assertThat(ada.isAwaited()).isFalse();
    assertThat(ada.tries(plan("HHHHH", "HHHHH"))).isEqualTo("ALREADY_PLANNED");
    ada.joins(plan("HHHHH", "HHHHH"));
    assertThat(ada.view()).isEqualTo(new View(Phase.WAITING, Optional.of(ANY), List.of()));
  }

  @Test
  void openingTheLinkOrJoiningWithNoPlanClaimsNothing() {
    ada.joins(ANY);
    assertThat(bo.connects().view())
        .isEqualTo(new View(Phase.WAITING, Optional.empty(), List.of()));
    assertThat(bo.triesToJoin(Optional.empty())).isEqualTo("PLAN_NEEDED");
    assertThat(table.guest("Cy").joins(ANY).seat()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "['low','low','low','low']",
        "['low','low','low','low','low','low']",
        "['low','low','low','low','feet']",
        "['low','low','low','low',null]"
      })
  void aBadPlanClaimsNothingAndTheErrorNamesTheField(String blocks) {
    ada.joins(ANY);
    String json =
        "{'type':'plan','attacks':['low','low','low','low','low'],'blocks':" + blocks + "}";
    assertThat(bo.triesToJoinWithJson(json.replace('\'', '"'))).isEqualTo("BAD_REQUEST");
    assertThat(bo.observed().getLast()).contains("blocks");
    assertThat(ada.room().seats()).hasSize(1);
  }

  @Test
  void theSecondPlanEndsItAndLaterOnesFindTheRoomFull() {
    ada.joins(ANY);
    bo.joins(ANY);
    assertThat(ada.view().phase()).isEqualTo(Phase.ENDED);
    assertThat(table.guest("Cy").triesToJoin(Optional.of(ANY))).isEqualTo("ROOM_FULL");
    bo.leaves();
    assertThat(table.guest("Di").triesToJoin(Optional.of(ANY))).isEqualTo("ROOM_FULL");
  }

  @Test
  void aLinkWaitsAYearOnDiskAndThenShowsItsBoutToAnyoneAYearLater() {
    assertThat(ada.joins(ANY).timeLeft()).isEmpty();
    ada.disconnects();
    table.pass(Duration.ofDays(365));
    assertThat(table.isRoomInMemory()).isFalse();
    table.crash(Duration.ZERO);

    List<Blow> bout = bo.joins(ANY).view().blows();
    bo.disconnects();
    table.pass(Duration.ofDays(365));
    table.crash(Duration.ZERO);

    assertThat(table.spectator().view().blows()).isNotEmpty().isEqualTo(bout);
    assertThat(ada.connects().view().mine()).contains(ANY);
    assertThat(ada.room().seats()).map(RoomView.Seat::name).containsExactly("Ada", "Bo");
  }

  @Test
  void aCreatorWhoLeavesWithdrawsTheChallenge() {
    ada.joins(ANY).leaves();
    assertThat(bo.triesToJoin(Optional.of(ANY))).isEqualTo("ROOM_FULL");
    assertThat(bo.outcome()).isEqualTo(new Outcome(List.of(), "withdrawn"));
    assertThat(bo.view()).isEqualTo(new View(Phase.ENDED, Optional.empty(), List.of()));
  }

  @Test
  void theBotAnswersAtOnceAndItsPlansUseEveryHeightInEveryRound() {
    var seen = new HashSet<String>();
    for (int seed = 0; seed < 40; seed++) {
      var player = Table.of(new LinkFight()).seed(seed).guest("Ada").joins(ANY).addsBot("easy");
      for (Blow blow : player.view().blows()) {
        seen.add(
            blow.round() + (blow.attacker() == 1 ? " at " + blow.attack() : " on " + blow.block()));
      }
    }
    assertThat(seen).hasSize(5 * 2 * 3);
  }

  @Test
  void playsAsItsGoldenFileSays() throws IOException {
    Simulation.of(new LinkFight()).golden(Path.of("src/test/golden/link-fight.txt"));
  }
}
