package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.wear;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.Change;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

/** Nobody can be held to terms that they have not seen. */
class ScamsTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;
  final Player<Move, View> bo = yard.bo;

  static List<Arguments> switches() {
    var gear = new Change.GearChanged(Slot.WEAPON, Optional.of("fang-dagger"));
    return List.of(
        Arguments.of(
            DuelState.RULES,
            new Move.ToggleRule(Rule.NO_FOOD),
            new Change.RuleChanged(Rule.NO_FOOD, true)),
        Arguments.of(
            DuelState.RULES,
            new Move.ToggleSlot(Slot.RING),
            new Change.BanChanged(Slot.RING, true)),
        Arguments.of(DuelState.RULES, new Move.Equip(2), gear),
        Arguments.of(DuelState.STAKES, new Move.Equip(2), gear),
        Arguments.of(
            DuelState.STAKES,
            new Move.Unequip(Slot.HEAD),
            new Change.GearChanged(Slot.HEAD, Optional.empty())),
        Arguments.of(
            DuelState.STAKES,
            new Move.Stake(0, 7),
            new Change.StakeChanged("coins", 7, true, Optional.empty())));
  }

  @ParameterizedTest
  @MethodSource("switches")
  void aLastMomentChangeClearsTheAcceptanceAndIsAnnounced(
      DuelState screen, Move move, Change shown) {
    yard.reach(screen);
    int seen = duel(ada).terms();
    ada.plays(new Move.Accept(seen));
    assertThat(duel(bo).theyAccepted()).isTrue();
    bo.plays(move);
    assertThat(duel(ada).iAccepted()).isFalse();
    assertThat(duel(ada).changes()).containsExactly(shown);
    assertThat(duel(bo).changes()).isEmpty();

    Yard.accept(bo);
    assertThat(ada.tries(new Move.Accept(seen))).isEqualTo("TERMS_CHANGED");
    assertThat(duel(ada).state()).isEqualTo(screen);
  }

  @Test
  void aChangeClearsItsOwnAuthorsAcceptanceToo() {
    Yard.accept(yard.meet().ada);
    ada.plays(new Move.ToggleRule(Rule.NO_FOOD));
    assertThat(duel(bo).theyAccepted()).isFalse();
  }

  @Test
  void swappingAStakeForASmallerOneStaysOnTheBanner() {
    yard.reach(DuelState.STAKES);
    bo.plays(new Move.Stake(0, 100_000));
    int seen = duel(ada).terms();
    bo.plays(new Move.Unstake(0)).plays(new Move.Stake(0, 10_000));
    for (int i = 0; i < 20; i++) {
      bo.plays(new Move.Stake(1, 1)).plays(new Move.Unstake(1));
    }
    assertThat(ada.tries(new Move.Accept(seen))).isEqualTo("TERMS_CHANGED");
    assertThat(duel(ada).changes())
        .hasSize(2)
        .startsWith(new Change.StakeChanged("coins", 10_000, true, Optional.of(100_000L)));
  }

  @Test
  void theBannerHasTheNetChangeSinceTheViewerLastAccepted() {
    yard.reach(DuelState.STAKES).bo.plays(new Move.Stake(0, 30_000));
    Yard.accept(ada);
    assertThat(duel(ada).changes()).isEmpty();

    bo.plays(new Move.Unstake(0)).plays(new Move.Stake(0, 3000));
    bo.plays(new Move.Unstake(0)).plays(new Move.Stake(0, 3001));

    assertThat(duel(ada).changes())
        .containsExactly(new Change.StakeChanged("coins", 26_999, false, Optional.empty()));
  }

  @Test
  void aChangeThatIsUndoneStillVoidsTheAccept() {
    int seen = duel(yard.meet().ada).terms();
    bo.plays(new Move.ToggleRule(Rule.NO_FOOD)).plays(new Move.ToggleRule(Rule.NO_FOOD));
    assertThat(ada.tries(new Move.Accept(seen))).isEqualTo("TERMS_CHANGED");
  }

  @Test
  void aDoubleClickDoesNotAcceptTheNextScreen() {
    int seen = duel(yard.meet().ada).terms();
    yard.agree();
    assertThat(bo.tries(new Move.Accept(seen))).isEqualTo("TERMS_CHANGED");
    assertThat(List.of(duel(bo).iAccepted(), duel(bo).theyAccepted())).containsOnly(false);
  }

  @Test
  void acceptingTwiceDoesNotAcceptForBoth() {
    Yard.accept(yard.meet().ada);
    Yard.accept(ada);
    assertThat(duel(ada).state()).isEqualTo(DuelState.RULES);
  }

  @ParameterizedTest
  @EnumSource(names = {"CONFIRMING", "COUNTDOWN"})
  void fromTheConfirmScreenToTheFightNothingCanBeChanged(DuelState state) {
    yard.reach(state);
    assertThat(
            List.of(
                new Move.Equip(slot(bo, "fang-dagger")),
                new Move.Unequip(Slot.HEAD),
                new Move.ToggleRule(Rule.NO_FOOD),
                new Move.ToggleSlot(Slot.HEAD),
                new Move.Stake(0, 1),
                new Move.Unstake(0),
                new Move.Attack(),
                new Move.Use(slot(bo, "brawn-potion")),
                new Move.Forfeit()))
        .allSatisfy(move -> assertThat(bo.tries(move)).isEqualTo("INVALID_STATE"));
  }

  @Test
  void theConfirmScreenShowsTheGearAndTheServersValues() {
    wear(bo, "storm-greatsword");
    MyDuel seen = duel(yard.reach(DuelState.CONFIRMING).ada);
    assertThat(seen.theirGear())
        .containsEntry(Slot.WEAPON, "storm-greatsword")
        .doesNotContainKey(Slot.SHIELD);
    assertThat(seen.myStakes()).containsExactly(new Lot("coins", 1000, 1000));
    assertThat(seen.theirStakes()).containsExactly(new Lot("ruby", 3, 7500));
    assertThat(List.of(seen.myValue(), seen.theirValue())).containsExactly(1000L, 7500L);
  }

  @Test
  void onlyThePlayerWhoRisksFarMoreIsWarned() {
    yard.reach(DuelState.STAKES);
    ada.plays(new Move.Stake(0, 10_001));
    assertThat(List.of(duel(ada).imbalance(), duel(bo).imbalance())).containsExactly(true, false);
    bo.plays(new Move.Stake(0, 1));
    assertThat(duel(ada).imbalance()).isFalse();
  }

  @Test
  void aStrangerCannotTouchADuel() {
    var cy = yard.table.seat("Cy");
    yard.fight();
    assertThat(
            List.of(
                new Move.Attack(),
                new Move.Forfeit(),
                new Move.Cancel(),
                new Move.Accept(1),
                new Move.Stake(0, 1),
                new Move.Unstake(0),
                new Move.ToggleRule(Rule.NO_FOOD),
                new Move.ToggleSlot(Slot.HEAD),
                new Move.Pray(Prayer.PROTECT_MELEE, true)))
        .allSatisfy(move -> assertThat(cy.tries(move)).isEqualTo("NOT_IN_DUEL"));
  }
}
