package umpire.games.duelarena;

import java.util.List;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.map.Layout;

/**
 * What a page needs to draw any world. They are the server's manifests, and a host can't change
 * them. They travel as the room's options so that no view has to repeat them.
 */
public record Options(Layout layout, List<Item> items) {}
