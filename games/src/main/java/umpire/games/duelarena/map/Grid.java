package umpire.games.duelarena.map;

import java.util.ArrayList;
import java.util.List;

/** The walkable tiles of a layout, with the paths and lines of sight between them. */
public final class Grid {
  private static final int ARRIVAL_RADIUS = 5;

  private final Layout layout;
  private final TileGraph graph;
  private final List<Tile> arrivals;

  /** Throws {@link IllegalArgumentException}, naming the entry, if {@code layout} is unplayable. */
  public Grid(Layout layout) {
    this.layout = layout;
    graph = new TileGraph(layout.bounds(), listBlockedTiles(layout));
    Survey.check(layout, this);
    Tile centre = layout.lobby().centre();
    arrivals =
        layout.lobby().tiles().stream()
            .filter(tile -> tile.squaredDistance(centre) <= ARRIVAL_RADIUS * ARRIVAL_RADIUS)
            .filter(tile -> connects(centre, tile))
            .toList();
  }

  public Layout layout() {
    return layout;
  }

  /** The tiles on which a newcomer may appear. */
  public List<Tile> arrivals() {
    return arrivals;
  }

  public boolean isOpen(Tile tile) {
    return graph.isOpen(tile);
  }

  /**
   * Returns a shortest path from the open tile {@code from}, without that tile. If {@code goal} is
   * unreachable, the path ends on the nearest reachable tile.
   */
  public List<Tile> findPath(Tile from, Tile goal) {
    return graph.findPath(from, goal);
  }

  /** Whether nothing stands between two tiles. It is the same in both directions. */
  public boolean sees(Tile one, Tile other) {
    return isClear(one, other) && isClear(other, one);
  }

  public boolean connects(Tile one, Tile other) {
    return graph.connects(one, other);
  }

  private boolean isClear(Tile from, Tile to) {
    int length = from.distance(to);
    Tile here = from;
    for (int i = 1; i <= length; i++) {
      Tile next =
          from.plus(
              Math.round((float) (to.x() - from.x()) * i / length),
              Math.round((float) (to.z() - from.z()) * i / length));
      if (!graph.canStep(here, next)) {
        return false;
      }
      here = next;
    }
    return true;
  }

  private static List<Tile> listBlockedTiles(Layout layout) {
    var tiles = new ArrayList<Tile>();
    for (Arena arena : layout.arenas()) {
      Area floor = arena.floor();
      tiles.addAll(floor.grown().tiles().stream().filter(tile -> !floor.contains(tile)).toList());
    }
    layout.obstacles().forEach(obstacle -> tiles.addAll(obstacle.tiles()));
    return tiles;
  }
}
