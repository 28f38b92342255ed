package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.slot;
import static umpire.games.duelarena.Yard.tile;
import static umpire.games.duelarena.Yard.wear;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Economy;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.View;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** What a player keeps from world to world, and when a world ends. */
class WorldsTest {
  /** The real rules, with a bug in changing stance. */
  static final class Buggy
      implements Game<Options, WorldState, Move, View>, Economy<WorldState, Profile, DuelReport> {
    @Override
    public Step<WorldState> step(WorldState state, Event<Move> event, Context context) {
      if (event instanceof Event.Moved<Move>(int seat, Move.SetStance _)) {
        throw new IllegalStateException("a bug that this test planted, met by seat " + seat);
      }
      return Yard.GAME.step(state, event, context);
    }

    @Override
    public Manifest manifest() {
      return Yard.GAME.manifest();
    }

    @Override
    public Options defaults() {
      return Yard.GAME.defaults();
    }

    @Override
    public Step<WorldState> start(Options options, int seats, Context context) {
      return Yard.GAME.start(options, seats, context);
    }

    @Override
    public View view(WorldState state, Viewer viewer) {
      return Yard.GAME.view(state, viewer);
    }

    @Override
    public Status status(WorldState state) {
      return Yard.GAME.status(state);
    }

    @Override
    public boolean awaits(int seat, View view) {
      return Yard.GAME.awaits(seat, view);
    }

    @Override
    public List<Bot<View, Move>> bots() {
      return Yard.GAME.bots();
    }

    @Override
    public boolean isSettled(WorldState state, int seat) {
      return Yard.GAME.isSettled(state, seat);
    }
  }

  @Test
  void itemsLieAsTheyDidInTheLastWorldAndTheKitComesOnce() {
    var yard = new Yard();
    wear(yard.ada, "raven-longbow");
    yard.ada.plays(new Move.Drop(slot(yard.ada, "coins"))).plays(new Move.SetStance(Stance.RAPID));
    Me before = me(yard.ada);
    var abroad = yard.ada.at(yard.table.publicWorld()).joins();
    assertThat(me(abroad)).usingRecursiveComparison().ignoringFields("x", "z").isEqualTo(before);
    assertThat(yard.ada.view().me()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void nobodyTravelsWithADuelUnsettled(DuelState state) {
    var yard = new Yard().reach(state);
    var abroad = yard.ada.at(yard.table.publicWorld());
    assertThat(abroad.triesToJoin(Optional.empty())).isEqualTo("IN_ANOTHER_WORLD");
    yard.bo.leaves();
    assertThat(abroad.triesToJoin(Optional.empty())).isEqualTo(Player.OK);
  }

  @Test
  void aRulesErrorMidDuelRefundsBoth() {
    var yard = new Yard(Table.of(new Buggy())).fight();
    yard.ada.tries(new Move.SetStance(Stance.RAPID));
    assertThat(yard.bo.outcome()).isEqualTo(Outcome.RULES_ERROR);
    yard.assertWinner(Optional.empty());
    assertThat(me(yard.bo.at(yard.table.publicWorld()).joins()).bank())
        .contains(new Stack("ruby", 3));
  }

  @Test
  void aHostCannotBringTheirOwnItems() {
    var table = Table.of(Yard.GAME).options(new Options(Yard.GAME.defaults().layout(), List.of()));
    assertThat(table.guest("Ada").triesToJoin(Optional.empty())).isEqualTo("OPTIONS_ARE_FIXED");
  }

  @Test
  void playersArriveNearTheCentreAndSeeTwentyFourTiles() {
    var yard = new Yard();
    assertThat(tile(yard.ada).distance(new Tile(105, 60))).isLessThanOrEqualTo(5);
    yard.walk(yard.ada, new Tile(55, 45));
    yard.walk(yard.bo, new Tile(79, 69));
    assertThat(yard.ada.view().players()).extracting(Avatar::seat).containsExactly(1, 2);
    yard.walk(yard.bo, new Tile(80, 69));
    assertThat(yard.ada.view().players()).extracting(Avatar::seat).containsExactly(1);
    assertThat(yard.table.spectator().view().players()).hasSize(3);
  }

  @Test
  void theyRunTwoTilesATickOrWalkOneAndTheClockRunsOnlyMeanwhile() {
    var yard = new Yard();
    var ada = yard.ada;
    Tile start = tile(ada);
    assertThat(ada.timeLeft()).isEmpty();
    ada.plays(new Move.Walk(start.x() + 5, start.z()));
    yard.ticks(1);
    ada.plays(new Move.Run(false));
    yard.ticks(2);
    assertThat(tile(ada)).isEqualTo(start.plus(4, 0));
    yard.ticks(1);
    assertThat(ada.timeLeft()).isEmpty();
    assertThat(ada.tries(new Move.Walk(Integer.MAX_VALUE, 60))).isEqualTo("OFF_THE_MAP");
  }
}
