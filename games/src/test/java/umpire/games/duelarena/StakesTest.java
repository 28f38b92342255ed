package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.owned;
import static umpire.games.duelarena.Yard.result;
import static umpire.games.duelarena.Yard.slot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;
import umpire.testkit.Table;

class StakesTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;
  final Player<Move, View> bo = yard.bo;

  /** From the stakes screen, Ada wins by Bo's forfeit. */
  static void adaWins(Yard yard) {
    yard.agree().agree().ticks(5);
    yard.bo.plays(new Move.Forfeit());
  }

  @Test
  void aStackCannotBeOfferedTwice() {
    yard.reach(DuelState.STAKES);
    ada.plays(new Move.Stake(0, 60_000));
    assertThat(ada.tries(new Move.Stake(0, 60_000))).isEqualTo("ALREADY_STAKED");
    assertThat(ada.tries(new Move.Stake(0, 1))).isEqualTo("ALREADY_STAKED");
    ada.plays(new Move.Unstake(0)).plays(new Move.Stake(0, 100_000));
    assertThat(duel(bo).theirValue()).isEqualTo(100_000);
  }

  @ParameterizedTest
  @CsvSource({
    "0, BAD_QUANTITY",
    "-1, BAD_QUANTITY",
    "100001, BAD_QUANTITY",
    "4294967297, BAD_QUANTITY",
    "9223372036854775807, BAD_QUANTITY",
    "9223372036854775808, BAD_REQUEST",
    "1.5, BAD_REQUEST",
    "1e400, BAD_REQUEST",
    "null, BAD_REQUEST",
    "'\"NaN\"', BAD_REQUEST",
    "'\"5\"', BAD_REQUEST",
    "'1,\"value\":99999', BAD_REQUEST"
  })
  void aQuantityIsAPositiveWholeNumberThatOneOwns(String quantity, String code) {
    yard.reach(DuelState.STAKES);
    String move = "{\"type\":\"stake\",\"slot\":0,\"quantity\":" + quantity + "}";
    assertThat(ada.triesJson(move)).isEqualTo(code);
    assertThat(duel(bo).theirStakes()).isEmpty();
  }

  @Test
  void whatIsNotThereOrIsFreeCannotBeStaked() {
    yard.reach(DuelState.STAKES);
    assertThat(ada.tries(new Move.Stake(27, 1))).isEqualTo("NO_SUCH_ITEM");
    assertThat(ada.tries(new Move.Stake(slot(ada, "roast-pike"), 1))).isEqualTo("NOT_STAKEABLE");
    assertThat(ada.tries(new Move.Unstake(0))).isEqualTo("STAKE_NOT_FOUND");
    assertThat(ada.tries(new Move.Unstake(-1))).isEqualTo("STAKE_NOT_FOUND");
  }

  @Test
  void aStakedSlotStaysInTheInventoryAndCannotLeaveIt() {
    yard.reach(DuelState.STAKES);
    int slot = slot(ada, "fang-dagger");
    ada.plays(new Move.Stake(slot, 1));
    yard.walk(ada, Yard.HOSPITAL);
    assertThat(duel(ada).stakedSlots()).containsExactly(slot(ada, "fang-dagger"));
    assertThat(
            List.of(
                new Move.Drop(slot),
                new Move.Use(slot),
                new Move.Equip(slot),
                new Move.Deposit(slot, 1)))
        .allSatisfy(move -> assertThat(ada.tries(move)).isEqualTo("ITEM_STAKED"));
    ada.plays(new Move.Unstake(0)).plays(new Move.Deposit(slot, 1));
  }

  @Test
  void stakesAreInEscrowFromTheCountdown() {
    yard.reach(DuelState.COUNTDOWN);
    assertThat(yard.table.ledger().escrow(ada)).isEqualTo(Map.of("coins", 1000L));
    assertThat(yard.table.ledger().escrow(bo)).isEqualTo(Map.of("ruby", 3L));
    assertThat(owned(ada))
        .containsEntry("coins", 99_000L)
        .isEqualTo(yard.table.ledger().holdings(ada));
  }

  @ParameterizedTest
  @EnumSource(names = {"RULES", "STAKES", "CONFIRMING", "COUNTDOWN"})
  void cancellingPutsEverythingBackWhereItWas(DuelState state) {
    Me before = me(bo);
    yard.reach(state, new Move.ToggleSlot(Slot.HEAD));
    bo.plays(new Move.Cancel());
    yard.assertWinner(Optional.empty());
    assertThat(me(bo)).usingRecursiveComparison().ignoringFields("x", "z").isEqualTo(before);
    assertThat(ada.view().duel()).isEmpty();
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.CANCELLED);
    assertThat(yard.table.ledger().audit(DuelReport.class))
        .extracting(DuelReport::reached)
        .containsExactly(state);
  }

  @Test
  void winningsThatDoNotFitGoToTheBank() {
    Yard.fillInventory(ada);
    yard.reach(DuelState.STAKES);
    bo.plays(new Move.Stake(slot(bo, "fang-dagger"), 1)).plays(new Move.Stake(0, 5));
    adaWins(yard);
    assertThat(me(ada).bank()).contains(new Stack("fang-dagger", 1));
    assertThat(me(ada).inventory().getFirst()).contains(new Stack("coins", 100_005));
    assertThat(List.of(result(ada).banked(), result(bo).banked())).containsExactly(true, false);
  }

  @Test
  void aFullStackOverflowsIntoTheBank(@TempDir Path folder) throws IOException {
    var rich = new Yard(Table.of(Yard.edited(folder, "kit.json", "100000", "1000000000")));
    rich.reach(DuelState.STAKES);
    rich.bo.plays(new Move.Stake(0, Stack.MAX));
    adaWins(rich);
    assertThat(me(rich.ada).bank()).contains(new Stack("coins", Stack.MAX));
    assertThat(owned(rich.ada))
        .containsEntry("coins", 2 * Stack.MAX)
        .isEqualTo(rich.table.ledger().holdings(rich.ada));
  }

  @Test
  void forfeitsThatRaceOrAreResentPayOnce() {
    yard.fight();
    var first = bo.prepares(new Move.Forfeit()).send();
    ada.prepares(new Move.Forfeit()).send();
    first.send();
    yard.table.settle();
    yard.assertWinner(Optional.of(ada));
    assertThat(yard.table.ledger().audit()).hasSize(1);
  }

  @Test
  void theAuditEntryHasThePlayersRulesStakesValuesAndReason() {
    yard.reach(
        DuelState.FIGHTING, new Move.ToggleRule(Rule.NO_FOOD), new Move.ToggleSlot(Slot.RING));
    ada.plays(new Move.Forfeit());
    assertThat(yard.table.ledger().audit(DuelReport.class))
        .containsExactly(
            new DuelReport(
                Result.Reason.FORFEIT,
                DuelState.FIGHTING,
                new TreeSet<>(Set.of(Rule.NO_FOOD)),
                new TreeSet<>(Set.of(Slot.RING)),
                List.of(
                    new DuelReport.Side(
                        1, false, false, List.of(new Lot("coins", 1000, 1000)), 1000),
                    new DuelReport.Side(2, false, true, List.of(new Lot("ruby", 3, 7500)), 7500))));
    var entry = yard.table.ledger().audit().getFirst();
    assertThat(entry.players()).containsExactly(ada.id(), bo.id());
    assertThat(entry.key()).isEqualTo(result(ada).duel());
  }
}
