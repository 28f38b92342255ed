package umpire.games.duelarena.map;

import java.util.List;
import java.util.stream.Stream;
import umpire.api.Require;

/**
 * Where a duel is fought. Its wall is the ring of tiles just outside the floor.
 *
 * @param spawns the challenger's and the target's
 * @param pillars a page offers to forfeit when one is tapped. They block nobody
 */
public record Arena(Area floor, List<Tile> spawns, List<Tile> pillars) {
  public Arena {
    Require.that(spawns.size() == 2, "spawns must hold 2 tiles, not " + spawns.size());
    for (Tile tile : Stream.concat(spawns.stream(), pillars.stream()).toList()) {
      Require.that(floor.contains(tile), "the spawn or pillar " + tile + " is not on the floor");
    }
  }

  /** The spawns of a duel without movement: the centre, and the tile before it. */
  public List<Tile> adjacentSpawns() {
    return List.of(floor.centre().plus(0, -1), floor.centre());
  }
}
