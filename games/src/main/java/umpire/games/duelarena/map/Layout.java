package umpire.games.duelarena.map;

import java.util.List;
import umpire.api.Require;

/**
 * The manifest {@code layout.json}. Every tile inside the bounds can be walked on, but for arenas'
 * walls and obstacles.
 *
 * @param lobby where challenges are made. Players arrive around its centre
 * @param hospital anywhere inside it, a player can bank and restock
 */
public record Layout(
    Area bounds,
    Area lobby,
    Area hospital,
    Tile winnersReturn,
    Tile losersReturn,
    List<Arena> arenas,
    List<Area> obstacles) {
  public Layout {
    Require.between("the number of arenas", arenas.size(), 1, 100);
  }
}
