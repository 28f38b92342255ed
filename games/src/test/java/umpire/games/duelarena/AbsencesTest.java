package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static umpire.games.duelarena.Yard.result;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

class AbsencesTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;
  final Player<Move, View> bo = yard.bo;

  void assertEndsByDisconnectionAfter(int ticks, Optional<Player<Move, View>> winner) {
    assertThat(ada.absences()).containsOnly(entry(bo.seat(), Duration.ofMillis(ticks * 600L)));
    yard.ticks(ticks - 1);
    assertThat(ada.view().duel()).isPresent();
    yard.ticks(1);
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.DISCONNECT);
    yard.assertWinner(winner);
  }

  @ParameterizedTest
  @EnumSource(names = {"RULES", "STAKES", "CONFIRMING", "COUNTDOWN"})
  void beforeTheFightFiftyTicksOfflineCancel(DuelState state) {
    yard.reach(state, new Move.ToggleRule(Rule.NO_FORFEIT)).bo.disconnects();
    assertEndsByDisconnectionAfter(50, Optional.empty());
  }

  @Test
  void aFightersAbsencesAddUpToFiftyTicks() {
    yard.fight().bo.disconnects();
    yard.ticks(30);
    bo.connects();
    assertThat(ada.absences()).isEmpty();
    bo.disconnects();
    assertEndsByDisconnectionAfter(20, Optional.of(ada));
  }

  @Test
  void underNoForfeitAFighterHasFiveTicks() {
    yard.fight(Rule.NO_FORFEIT).bo.disconnects();
    assertEndsByDisconnectionAfter(5, Optional.of(ada));
  }

  @Test
  void fightersWhoDropTogetherKeepTheirStakes() {
    yard.fight(Rule.NO_FORFEIT).bo.disconnects();
    yard.table.pass(Duration.ofMillis(50));
    ada.disconnects();
    yard.ticks(6);
    yard.assertWinner(Optional.empty());
  }

  @Test
  void leavingLosesEvenUnderNoForfeit() {
    yard.fight(Rule.NO_FORFEIT).ada.leaves();
    yard.assertWinner(Optional.of(bo));
  }

  @Test
  void theWinnerOfADeathKeepsTheWinWhileOffline() {
    yard.reach(DuelState.FINISHED, new Move.ToggleRule(Rule.NO_FORFEIT)).ada.disconnects();
    yard.ticks(8);
    yard.assertWinner(Optional.of(ada));
  }

  @ParameterizedTest
  @EnumSource
  void aRestartAtAnyStepCountsAsNoAbsence(DuelState state) {
    yard.reach(state, new Move.ToggleRule(Rule.NO_FORFEIT));
    View before = ada.view();
    yard.table.crash(Duration.ofHours(2));
    ada.connects();
    yard.ticks(49);
    bo.connects();
    assertThat(ada.view()).isEqualTo(before);
  }

  @Test
  void afterARestartNoForfeitFightersGetTheFiftyTicksToo() {
    yard.fight(Rule.NO_FORFEIT).table.crash(Duration.ZERO);
    ada.connects();
    yard.table.pass(Duration.ofSeconds(30));
    assertEndsByDisconnectionAfter(50, Optional.of(ada));
  }

  @Test
  void ifNeitherComesBackFromARestartItIsADraw() {
    yard.fight(Rule.NO_FORFEIT).table.crash(Duration.ZERO);
    yard.ticks(100);
    yard.assertWinner(Optional.empty());
  }

  @Test
  void aSetUpLastsThreeThousandTicksAndNeedsNoneOfThem() {
    yard.reach(DuelState.CONFIRMING);
    assertThat(ada.timeLeft()).contains(Duration.ofMinutes(30));
    yard.ticks(3000);
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.EXPIRED);
  }

  @Test
  void afterAHundredTicksOfflineAPlayerIsGoneAndAnEmptyWorldLeavesMemory() {
    int seat = bo.seat();
    bo.disconnects();
    yard.ticks(99);
    assertThat(ada.view().players())
        .filteredOn(other -> other.seat() == seat)
        .extracting(Avatar::busy)
        .containsExactly(Optional.of(Avatar.Busy.AWAY));
    yard.ticks(1);
    assertThat(ada.view().players())
        .extracting(Avatar::seat)
        .containsExactly(Yard.PARTNER, ada.seat());
    ada.disconnects();
    yard.ticks(1000);
    assertThat(yard.table.isRoomInMemory()).isFalse();
  }
}
