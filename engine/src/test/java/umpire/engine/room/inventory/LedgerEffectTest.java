package umpire.engine.room.inventory;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.MarketGame.COINS;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Outcome;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.MarketGame.Move;
import umpire.engine.fixture.MarketGame.View;
import umpire.engine.protocol.Command;
import umpire.testkit.Ledger;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.MemoryStore.Mode;

/** Transfers, escrow, profiles and audit entries within one room. */
class LedgerEffectTest {
  private final Table<?, Move, View> table = MarketGame.createTable();
  private final Ledger ledger = table.ledger();
  private final Player<Move, View> ada = table.seat("Ada").plays(new Move.Stake(30));
  private final Player<Move, View> bo = table.seat("Bo").plays(new Move.Stake(10));

  @AfterEach
  void assertLedgerReconciles() {
    assertThat(ledger.reconcile().faults()).isEmpty();
  }

  private void assertAllRefundedAndReleased() {
    for (var player : List.of(ada, bo)) {
      assertThat(ledger.holdings(player)).isEqualTo(Map.of(COINS, 100L));
      assertThat(ledger.escrow(player)).isEmpty();
      assertThat(ledger.room(player)).isEmpty();
    }
  }

  @Test
  void stakeIsPaidOutAndAuditedWithItsGuestIds() {
    assertThat(ledger.escrow(ada)).isEqualTo(Map.of(COINS, 30L));
    ada.plays(new Move.Concede(bo.seat()));

    assertThat(ledger.holdings(ada)).isEqualTo(Map.of(COINS, 70L));
    assertThat(ledger.holdings(bo)).isEqualTo(Map.of(COINS, 120L));
    assertThat(ledger.audit())
        .containsExactly(
            new Ledger.AuditEntry("payout-1", List.of(ada.id(), bo.id()), "{\"coins\":30}"));
  }

  static Stream<Move> listFailingMoves() {
    return Stream.of(
        new Move.Throw(),
        new Move.Stake(71),
        new Move.Burn(71),
        new Move.Stake(-1),
        new Move.Stake(0),
        new Move.Mint(Long.MAX_VALUE - 99),
        new Move.Concede(0),
        new Move.Concede(9),
        new Move.SetTitle(""));
  }

  @ParameterizedTest
  @MethodSource("listFailingMoves")
  void rulesErrorAppliesNoEffectOfItsStepAndRefundsAllStakes(Move move) {
    ada.plays(move);

    assertThat(bo.outcome()).isEqualTo(Outcome.RULES_ERROR);
    assertAllRefundedAndReleased();
    assertThat(ledger.audit()).isEmpty();
  }

  @Test
  void refundSucceedsAtTheMaximumBalance() {
    ada.plays(new Move.Mint(Long.MAX_VALUE - 100)).leaves();

    assertThat(ledger.holdings(ada)).isEqualTo(Map.of(COINS, Long.MAX_VALUE));
  }

  @Test
  void stakesAreRefundedWhenTheRoomIsClosed() {
    table.closeRoom();

    assertThat(bo.outcome()).isEqualTo(Outcome.ABANDONED);
    assertThat(table.isRoomInMemory()).isFalse();
    assertAllRefundedAndReleased();
  }

  @Test
  void stakesOfASuspendedMatchStayInEscrowUntilItIsCancelled() {
    table.deploy(new MarketGame(2));
    table.pass(Duration.ofDays(1));
    assertThat(ledger.escrow(ada)).isEqualTo(Map.of(COINS, 30L));
    assertThat(ada.at(table.publicWorld()).triesToJoin(Optional.empty())).isEqualTo("SUSPENDED");

    table.cancelMatch();
    assertAllRefundedAndReleased();
  }

  @Test
  void cancellingRefundsTheStakesOfAMissingGame() {
    table.deploy();
    table.cancelMatch();
    assertAllRefundedAndReleased();
  }

  @Test
  void stakesLeftInEscrowAreRefundedOnLeaveAndOnAbsenceTimeout() {
    ada.leaves();
    bo.disconnects();
    table.pass(ofMinutes(1));
    assertAllRefundedAndReleased();
  }

  @Test
  void overdraftIsDetectedAfterARestart() {
    table.crash(Duration.ZERO);
    assertThat(ada.connects().plays(new Move.Burn(70)).isMatchOver()).isFalse();

    assertThat(ada.plays(new Move.Burn(1)).outcome()).isEqualTo(Outcome.RULES_ERROR);
    assertThat(ledger.holdings(ada)).isEqualTo(Map.of(COINS, 30L));
  }

  @ParameterizedTest
  @EnumSource
  void payoutResentAfterACrashIsAppliedOnce(Mode mode) {
    table.server().setStoreMode(mode);
    Command payout =
        ada.client().sendCommand(Commands.move(ada, Move.class, new Move.Concede(bo.seat())));
    table.settle();
    table.crash(Duration.ZERO);

    assertThat(ada.client().postCommand(payout)).isEqualTo(OK);
    assertThat(bo.connects().view().me().orElseThrow().coins()).isEqualTo(120);
    assertThat(ledger.holdings(bo)).isEqualTo(Map.of(COINS, 120L));
    assertThat(ledger.audit()).hasSize(1);
  }

  @Test
  void kickRequiresASettledSeat() {
    assertThat(ada.triesTo(host -> host.kicks(bo.seat()))).isEqualTo("WRONG_STATUS");
    assertThat(bo.client().getRoom().kicked()).isFalse();

    bo.plays(new Move.Concede(ada.seat()));
    ada.kicks(bo.seat());
    assertThat(ledger.room(bo)).isEmpty();
  }
}
