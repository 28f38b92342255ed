package umpire.games.duelarena;

import umpire.api.GameFactory;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Kit;
import umpire.games.duelarena.map.Grid;
import umpire.games.duelarena.map.Layout;

/** Makes the game from its three manifests. */
public final class DuelArenaFactory implements GameFactory {
  @Override
  public DuelArena create(Manifests manifests) {
    Grid grid = manifests.read("duel-arena/layout.json", Layout.class, Grid::new);
    Catalogue catalogue =
        manifests.read("duel-arena/items.json", Catalogue.Listing.class, Catalogue::new);
    Kit kit = manifests.read("duel-arena/kit.json", Kit.class, read -> read.checked(catalogue));
    return new DuelArena(new Setting(grid, catalogue, kit));
  }
}
