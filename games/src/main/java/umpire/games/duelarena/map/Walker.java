package umpire.games.duelarena.map;

import java.util.List;
import java.util.Optional;

/** Where a player stands, and the tiles that they have yet to walk. */
public record Walker(Tile tile, List<Tile> path, boolean running) {
  public boolean isMoving() {
    return !path.isEmpty();
  }

  public Optional<Tile> destination() {
    return isMoving() ? Optional.of(path.getLast()) : Optional.empty();
  }

  public Walker along(List<Tile> way) {
    return new Walker(tile, way, running);
  }

  /** Standing still there. */
  public Walker at(Tile place) {
    return new Walker(place, List.of(), running);
  }

  public Walker stopped() {
    return at(tile);
  }

  public Walker afterTick() {
    int steps = Math.min(path.size(), running ? 2 : 1);
    return steps == 0
        ? this
        : new Walker(path.get(steps - 1), path.subList(steps, path.size()), running);
  }
}
