package umpire.games.duelarena;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import umpire.games.duelarena.map.Grid;
import umpire.games.duelarena.map.Tile;

/** Chooses where a player stands after a duel. */
final class ReturnTiles {
  private static final List<Integer> AXIS_OFFSETS = List.of(0, -2, 2, -4, 4);

  /** Nearest first, and two tiles apart so that the avatars do not overlap. */
  private static final List<Tile> OFFSETS =
      AXIS_OFFSETS.stream()
          .flatMap(x -> AXIS_OFFSETS.stream().map(z -> new Tile(x, z)))
          .sorted(Comparator.comparingInt(offset -> offset.distance(0, 0)))
          .toList();

  private ReturnTiles() {}

  /** Returns an unoccupied tile near {@code origin}, or {@code origin} if there is none. */
  static Tile findFreeTile(StateBuilder world, Tile origin) {
    // Format 1 always used the origin, and its later events depend on the position.
    if (world.isFormat1Replay()) {
      return origin;
    }
    Set<Tile> occupiedTiles =
        world.getSeats().stream()
            .map(seat -> world.getWalker(seat).tile())
            .collect(Collectors.toSet());
    return streamCandidates(world.setting.grid(), origin)
        .filter(tile -> !occupiedTiles.contains(tile))
        .findFirst()
        .orElse(origin);
  }

  private static Stream<Tile> streamCandidates(Grid grid, Tile origin) {
    return OFFSETS.stream()
        .map(offset -> origin.plus(offset.x(), offset.z()))
        .filter(tile -> grid.isOpen(tile) && grid.connects(origin, tile));
  }
}
