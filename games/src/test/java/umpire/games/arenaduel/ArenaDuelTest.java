package umpire.games.arenaduel;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.games.arenaduel.Action.ATTACK;
import static umpire.games.arenaduel.Action.DEFEND;
import static umpire.games.arenaduel.Action.SPECIAL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.games.arenaduel.ArenaDuel.Move;
import umpire.games.arenaduel.ArenaDuel.Options;
import umpire.games.arenaduel.ArenaDuel.Pick;
import umpire.games.arenaduel.View.Clash;
import umpire.games.arenaduel.View.Fighter;
import umpire.games.arenaduel.View.Phase;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.simulate.Simulation;

class ArenaDuelTest {
  static final Options NO_PAUSES = new Options(0, 5000, 0);

  final Table<Options, Move, View> table = Table.of(new ArenaDuel());
  Player<Move, View> ada;
  Player<Move, View> bo;

  void begin(Options options) {
    ada = table.options(options).seat("Ada");
    bo = table.seat("Bo");
  }

  void rounds(int count, Action adas, Action bos) {
    for (int i = 0; i < count; i++) {
      ada.plays(new Pick(adas));
      bo.plays(new Pick(bos));
    }
  }

  List<Integer> hp() {
    return Lists.map(ada.view().fighters(), Fighter::hp);
  }

  @ParameterizedTest
  @CsvSource({
    "ATTACK, ATTACK, 12, 12", "ATTACK, DEFEND, 6, 0", "ATTACK, SPECIAL, 30, 18",
    "DEFEND, ATTACK, 0, 6", "DEFEND, DEFEND, 0, 0", "DEFEND, SPECIAL, 10, 0",
    "SPECIAL, ATTACK, 18, 30", "SPECIAL, DEFEND, 0, 10", "SPECIAL, SPECIAL, 15, 15"
  })
  void damageTaken(Action adas, Action bos, int toAda, int toBo) {
    begin(NO_PAUSES);
    rounds(1, adas, bos);
    assertThat(hp()).containsExactly(100 - toAda, 100 - toBo);
    assertThat(bo.view().last()).contains(new Clash(List.of(adas, bos), List.of(toAda, toBo)));
  }

  @Test
  void threeSecondsOfCountdownFiveOfPickingAndTheResultForTwoPointTwo() {
    begin(new ArenaDuel().defaults());
    assertThat(ada.view().phase()).isEqualTo(Phase.COUNTDOWN);
    assertThat(ada.timeLeft()).contains(ofSeconds(3));
    assertThat(ada.tries(new Pick(ATTACK))).isEqualTo("WRONG_PHASE");

    table.pass(ofSeconds(3));
    assertThat(ada.isAwaited()).isTrue();
    assertThat(ada.timeLeft()).contains(ofSeconds(5));

    rounds(1, ATTACK, ATTACK);
    assertThat(ada.view().phase()).isEqualTo(Phase.REVEAL);
    assertThat(ada.view().round()).isEqualTo(1);
    assertThat(ada.timeLeft()).contains(ofMillis(2200));
    assertThat(ada.tries(new Pick(ATTACK))).isEqualTo("WRONG_PHASE");

    table.pass(ofMillis(2200));
    assertThat(ada.view().phase()).isEqualTo(Phase.SELECTING);
    assertThat(ada.view().round()).isEqualTo(2);
  }

  @Test
  void aPhaseOfLengthZeroSendsNoFrame() {
    begin(NO_PAUSES);
    rounds(2, ATTACK, DEFEND);
    assertThat(ada.observed())
        .noneMatch(frame ->
            frame.contains("\"phase\":\"countdown\"") || frame.contains("\"phase\":\"reveal\""));
    assertThat(ada.view().round()).isEqualTo(3);
  }

  @Test
  void aSilentPlayerDefends() {
    begin(NO_PAUSES);
    ada.plays(new Pick(SPECIAL));
    table.pass(ofMillis(4999));
    assertThat(hp()).containsExactly(100, 100);
    table.pass(ofMillis(1));
    assertThat(ada.view().last().orElseThrow().actions()).containsExactly(SPECIAL, DEFEND);
  }

  @Test
  void theFirstPickIsFinalAndTheOpponentSeesOnlyThatItIsIn() {
    begin(NO_PAUSES);
    ada.plays(new Pick(ATTACK));
    assertThat(ada.tries(new Pick(DEFEND))).isEqualTo("ALREADY_PICKED");
    assertThat(ada.view().mine()).contains(ATTACK);
    assertThat(ada.isAwaited()).isFalse();
    assertThat(bo.view().mine()).isEmpty();
    assertThat(bo.view().fighters().getFirst().locked()).isTrue();
  }

  @Test
  void specialIsBarredForThreeRoundsAndARefusalCostsNothing() {
    begin(NO_PAUSES);
    rounds(1, SPECIAL, DEFEND);
    for (int barred = 3; barred > 0; barred--) {
      assertThat(ada.view().fighters().getFirst().cooldown()).isEqualTo(barred);
      assertThat(ada.tries(new Pick(SPECIAL))).isEqualTo("ON_COOLDOWN");
      rounds(1, DEFEND, DEFEND);
    }
    assertThat(ada.view().round()).isEqualTo(5);
    assertThat(ada.tries(new Pick(SPECIAL))).isEqualTo(Player.OK);
  }

  @Test
  void atSixtyAllSpecialAgainstAttackLeavesFortyTwoAndThirty() {
    begin(NO_PAUSES);
    rounds(1, SPECIAL, DEFEND);
    rounds(1, DEFEND, SPECIAL);
    rounds(2, ATTACK, ATTACK);
    rounds(1, ATTACK, DEFEND);
    rounds(1, DEFEND, ATTACK);
    assertThat(hp()).containsExactly(60, 60);
    rounds(1, SPECIAL, ATTACK);
    assertThat(ada.view().fighters())
        .containsExactly(new Fighter(42, 3, false), new Fighter(30, 0, false));
  }

  @Test
  void aKnockoutEndsItAndHpStopsAtZero() {
    begin(NO_PAUSES);
    rounds(17, ATTACK, DEFEND);
    assertThat(hp()).containsExactly(0, 100);
    assertThat(ada.view().phase()).isEqualTo(Phase.ENDED);
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(1), "knockout"));
    assertThat(ada.tries(new Pick(ATTACK))).isEqualTo("WRONG_STATUS");
  }

  @Test
  void aDoubleKnockoutIsADrawEvenFromUnequalHp() {
    begin(NO_PAUSES);
    rounds(1, SPECIAL, DEFEND);
    rounds(2, ATTACK, DEFEND);
    rounds(8, ATTACK, ATTACK);
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(), "knockout"));
  }

  @Test
  void afterRoundThirtyMoreHpWins() {
    begin(NO_PAUSES);
    rounds(29, DEFEND, DEFEND);
    rounds(1, DEFEND, ATTACK);
    assertThat(ada.view().round()).isEqualTo(30);
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(0), "rounds"));
  }

  @Test
  void thirtySilentRoundsAreADraw() {
    begin(NO_PAUSES);
    table.pass(ofSeconds(150));
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(), "rounds"));
  }

  @Test
  void roundsGoOnForAnOfflinePlayerWhoForfeitsAfterThirtySeconds() {
    begin(NO_PAUSES);
    bo.disconnects();
    table.pass(ofMillis(29_999));
    assertThat(ada.view().round()).isEqualTo(6);
    table.pass(ofMillis(1));
    assertThat(ada.outcome()).isEqualTo(new Outcome(List.of(0), "forfeit"));
    assertThat(bo.connects().seat()).isEqualTo(1);
  }

  @Test
  void absencesAddUpToAForfeit() {
    begin(NO_PAUSES);
    bo.disconnects();
    table.pass(ofSeconds(29));
    bo.connects().disconnects();
    table.pass(ofSeconds(1));
    assertThat(ada.outcome().reason()).isEqualTo("forfeit");
  }

  @Test
  void leavingForfeitsAndShowsNoUnplayedPick() {
    begin(NO_PAUSES);
    ada.plays(new Pick(SPECIAL)).leaves();
    assertThat(bo.outcome()).isEqualTo(new Outcome(List.of(1), "forfeit"));
    assertThat(bo.observed()).noneMatch(frame -> frame.contains("special"));
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 500, 0, countdownMs",
    "10001, 500, 0, countdownMs",
    "0, 499, 0, roundMs",
    "0, 60001, 0, roundMs",
    "0, 500, -1, pauseMs",
    "0, 500, 10001, pauseMs"
  })
  void optionsOutOfRangeAreRefusedByName(int countdown, int round, int pause, String field) {
    assertThatThrownBy(() -> new Options(countdown, round, pause)).hasMessageStartingWith(field);
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "hard"})
  void aBotPicksInTimeInTheShortestRounds(String level) {
    ada = table.options(new Options(0, 500, 0)).seat("Ada").addsBot(level);
    table.pass(ofMillis(499));
    assertThat(ada.view().fighters().get(1).locked()).isTrue();
  }

  @Test
  void playsAsItsGoldenFileSays() throws IOException {
    Simulation.of(new ArenaDuel()).golden(Path.of("src/test/golden/arena-duel.txt"));
  }
}
