package umpire.games.duelarena;

import java.util.List;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Kit;
import umpire.games.duelarena.map.Arena;
import umpire.games.duelarena.map.Grid;

/** The three manifests, checked and ready for use. */
public record Setting(Grid grid, Catalogue catalogue, Kit kit) {
  /**
   * Returns the version under which stored format 1 has the worlds of these manifests. It depends
   * on the names of the manifests' records and of their components.
   */
  int computeFormat1Version() {
    return (31 * List.of(grid.layout(), catalogue.items(), kit).toString().hashCode() + 1)
        & Integer.MAX_VALUE;
  }

  Arena arena(int index) {
    return grid.layout().arenas().get(index);
  }
}
