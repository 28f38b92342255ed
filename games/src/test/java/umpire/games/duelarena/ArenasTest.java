package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.bout;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.result;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.tile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Pairing;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;

class ArenasTest {
  final Yard yard = new Yard();
  final Player<Move, View> ada = yard.ada;
  final Player<Move, View> bo = yard.bo;

  /** Two newcomers go as far as they can towards an arena. */
  List<Player<Move, View>> pairConfirms(int number) {
    var pair = List.of(yard.table.seat("First " + number), yard.table.seat("Second " + number));
    Yard.meet(pair.getFirst(), pair.getLast());
    for (int accepts = 0; accepts < 5; accepts++) {
      Yard.accept(pair.get(accepts % 2));
    }
    return pair;
  }

  @Test
  void theyStandFrozenForFiveTicksShownAsThreeTwoOne() {
    yard.reach(DuelState.COUNTDOWN);
    assertThat(List.of(tile(ada), tile(bo))).containsExactly(new Tile(80, 94), new Tile(80, 110));
    var shown = new ArrayList<Integer>();
    while (duel(ada).state() == DuelState.COUNTDOWN) {
      shown.add(bout(ada).countdown().orElseThrow());
      assertThat(ada.tries(new Move.Walk(75, 100))).isEqualTo("INVALID_STATE");
      yard.ticks(1);
    }
    assertThat(shown).containsExactly(3, 3, 2, 2, 1);
    assertThat(ada.tries(new Move.Cancel())).isEqualTo("INVALID_STATE");
  }

  @Test
  void aSeventhDuelIsToldThatNoArenaIsFreeAndTakesTheFirstThatIs() {
    var pairs = IntStream.range(0, 6).mapToObj(this::pairConfirms).toList();
    pairs.forEach(pair -> Yard.accept(pair.getLast()));
    assertThat(pairs)
        .extracting(pair -> duel(pair.getFirst()).arena().orElseThrow())
        .containsExactly(0, 1, 2, 3, 4, 5);

    Yard.accept(yard.reach(DuelState.CONFIRMING).ada);
    assertThat(duel(bo).noArenaFree()).isTrue();
    assertThat(bo.tries(new Move.Accept(duel(bo).terms()))).isEqualTo("NO_ARENA_AVAILABLE");
    yard.assertWinner(Optional.empty());

    pairs.get(3).getFirst().plays(new Move.Cancel());
    Yard.accept(bo);
    assertThat(duel(ada).arena()).contains(3);
  }

  @Test
  void theWinnerIsPaidEightTicksAfterADeathAndBothReturnHealed() {
    yard.reach(DuelState.FINISHED);
    assertThat(me(bo).hp()).isZero();
    assertThat(bout(bo).winner()).contains(ada.seat());
    yard.ticks(7);
    assertThat(yard.table.ledger().escrow(bo)).isNotEmpty();
    yard.ticks(1);
    yard.assertWinner(Optional.of(ada));
    assertThat(List.of(tile(ada), tile(bo))).containsExactly(new Tile(102, 60), new Tile(108, 60));
    assertThat(me(bo).hp()).isEqualTo(99);
    assertThat(result(bo))
        .isEqualTo(
            new Result(
                result(ada).duel(),
                ada.seat(),
                Optional.of(ada.seat()),
                Result.Reason.DEATH,
                List.of(new Lot("ruby", 3, 7500)),
                7500,
                false));
    assertThat(ada.view().fights()).isEmpty();
    assertThat(ada.timeLeft()).isEmpty();
  }

  @Test
  void nothingAfterADeathChangesTheResult() {
    yard.reach(DuelState.FINISHED);
    assertThat(bo.tries(new Move.Use(slot(bo, "roast-pike")))).isEqualTo("INVALID_STATE");
    assertThat(
            List.of(
                new Move.Attack(), new Move.Cancel(), new Move.Forfeit(), new Move.Walk(80, 100)))
        .allSatisfy(move ->
            assertThat(List.of(ada.tries(move), bo.tries(move))).containsOnly("INVALID_STATE"));
    ada.leaves();
    yard.assertWinner(Optional.of(ada));
    assertThat(result(bo).reason()).isEqualTo(Result.Reason.DEATH);
  }

  @Test
  void sixThousandTicksOfFightingAreADraw() {
    yard.fight().ticks(5999);
    assertThat(duel(ada).state()).isEqualTo(DuelState.FIGHTING);
    yard.ticks(1);
    yard.assertWinner(Optional.empty());
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.TIMEOUT);
  }

  @Test
  void nobodyWalksInOrOutAndAnyoneCanWatchFromTheWall() {
    var cy = yard.table.seat("Cy");
    yard.fight();
    yard.walk(cy, new Tile(105, 46));
    assertThat(cy.view().fights()).isEmpty();
    yard.walk(cy, new Tile(88, 100));
    assertThat(tile(cy)).isEqualTo(new Tile(91, 100));
    yard.walk(bo, tile(cy));
    assertThat(tile(bo)).isEqualTo(new Tile(89, 100));

    ada.plays(new Move.Attack());
    yard.until(() -> me(bo).hp() < 99);
    assertThat(bout(cy)).isEqualTo(bout(ada));
    assertThat(cy.view().players()).extracting(Avatar::hp).containsExactly(99, me(bo).hp(), 99);
    assertThat(cy.view().duel()).isEmpty();
  }

  @Test
  void playersReturnToDifferentTiles() {
    var pairs = IntStream.range(0, 6).mapToObj(this::pairConfirms).toList();
    pairs.forEach(pair -> Yard.accept(pair.getLast()));
    yard.ticks(5);

    pairs.forEach(pair -> pair.getLast().plays(new Move.Forfeit()));

    assertThat(pairs.stream().flatMap(List::stream).map(Yard::tile)).doesNotHaveDuplicates();
  }

  @Test
  void theScoreboardListsAFightThatIsOutOfSight() {
    var cy = yard.table.seat("Cy");
    yard.walk(cy, new Tile(105, 46));
    yard.fight();

    assertThat(cy.view().fights()).isEmpty();
    assertThat(cy.view().scoreboard())
        .contains(List.of(new Pairing(duel(ada).id(), 0, List.of(ada.seat(), bo.seat()))));
    bo.plays(new Move.Forfeit());
    assertThat(cy.view().scoreboard()).isEmpty();
  }
}
