package umpire.games.duelarena.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import umpire.api.Chance;
import umpire.games.duelarena.DuelArenaFactory;
import umpire.testkit.GameLoader;

class GridTest {
  static final Layout LAYOUT =
      new DuelArenaFactory().create(GameLoader.openManifests(Optional.empty())).defaults().layout();
  static final Grid GRID = new Grid(LAYOUT);

  @Test
  void theDefaultHasSixWalledArenasInTwoColumns() {
    assertThat(LAYOUT.arenas()).hasSize(6);
    for (int i = 0; i < 6; i++) {
      Arena arena = LAYOUT.arenas().get(i);
      Tile centre = arena.floor().centre();
      assertThat(arena.floor()).isEqualTo(new Area(70 + i % 2 * 24, 90 + i / 2 * 28, 20, 24));
      assertThat(arena.spawns()).containsExactly(centre.plus(0, -8), centre.plus(0, 8));
      assertThat(arena.pillars()).containsExactly(centre.plus(-8, 10), centre.plus(8, -10));
      assertThat(arena.floor().grown().tiles())
          .allMatch(tile -> GRID.isOpen(tile) == arena.floor().contains(tile));
    }
  }

  @Test
  void aPathRoundAWallCutsNoCorner() {
    assertThat(GRID.findPath(new Tile(68, 89), new Tile(69, 88)))
        .containsExactly(new Tile(68, 88), new Tile(69, 88));
    assertThat(GRID.findPath(new Tile(68, 100), new Tile(91, 100))).hasSize(12 + 23 + 12);
  }

  @Test
  void everyPathIsMadeOfOpenStepsAndIsAsShortBothWays() {
    Chance chance = new SplittableRandom(1)::nextLong;
    List<Tile> outside =
        LAYOUT.bounds().tiles().stream()
            .filter(tile -> GRID.connects(LAYOUT.lobby().centre(), tile))
            .toList();
    for (int walk = 0; walk < 100; walk++) {
      Tile from = chance.pick(outside);
      Tile goal = chance.pick(outside);
      Tile here = from;
      List<Tile> path = GRID.findPath(from, goal);
      for (Tile next : path) {
        assertThat(here.distance(next)).isEqualTo(1);
        assertThat(List.of(next, new Tile(here.x(), next.z()), new Tile(next.x(), here.z())))
            .allMatch(GRID::isOpen);
        here = next;
      }
      assertThat(here).isEqualTo(goal);
      assertThat(GRID.findPath(goal, from)).hasSameSizeAs(path);
    }
  }

  @Test
  void onOpenGroundAPathIsStraight() {
    assertThat(GRID.findPath(new Tile(100, 60), new Tile(103, 60)))
        .containsExactly(new Tile(101, 60), new Tile(102, 60), new Tile(103, 60));
    assertThat(GRID.findPath(new Tile(100, 60), new Tile(100, 60))).isEmpty();
  }

  @Test
  void anUnobstructedPathRunsDiagonallyFirst() {
    assertThat(GRID.findPath(new Tile(100, 60), new Tile(97, 62)))
        .containsExactly(new Tile(99, 61), new Tile(98, 62), new Tile(97, 62));
  }

  @Test
  void anUnreachableGoalSelectsTheNearestTileAndThenTheOneNearerToTheStart() {
    var insideCorner = new Tile(70, 90);

    assertThat(GRID.findPath(new Tile(80, 80), insideCorner)).endsWith(new Tile(70, 88));
    assertThat(GRID.findPath(new Tile(60, 100), insideCorner)).endsWith(new Tile(68, 90));
  }

  @Test
  void aWallBlocksSight() {
    assertThat(GRID.sees(new Tile(70, 90), new Tile(89, 113))).isTrue();
    assertThat(GRID.sees(new Tile(89, 100), new Tile(91, 100))).isFalse();
    assertThat(GRID.sees(new Tile(68, 89), new Tile(69, 88))).isFalse();
  }
}
