package umpire.games.duelarena.map;

import java.util.List;
import java.util.function.BiConsumer;
import umpire.api.Require;

/** Finds the faults of a layout that would trap a player or let a stranger into a fight. */
final class Survey {
  private Survey() {}

  static void check(Layout layout, Grid grid) {
    inside("lobby", layout.lobby(), layout);
    inside("hospital", layout.hospital(), layout);
    for (int i = 0; i < layout.obstacles().size(); i++) {
      inside("obstacles[" + i + "]", layout.obstacles().get(i), layout);
    }
    for (int i = 0; i < layout.arenas().size(); i++) {
      checkArena(i, layout, grid);
    }
    Tile centre = layout.lobby().centre();
    Require.that(grid.isOpen(centre), "lobby: its centre " + centre + " is blocked");
    BiConsumer<String, Tile> reachable =
        (place, tile) ->
            Require.that(
                grid.connects(centre, tile),
                place + ": " + tile + " can't be reached from the lobby's centre");
    reachable.accept("hospital", layout.hospital().centre());
    reachable.accept("winnersReturn", layout.winnersReturn());
    reachable.accept("losersReturn", layout.losersReturn());
  }

  private static void checkArena(int index, Layout layout, Grid grid) {
    String place = "arenas[" + index + "]";
    Arena arena = layout.arenas().get(index);
    inside(place, arena.floor(), layout);
    apart(place, arena, "the lobby", layout.lobby());
    apart(place, arena, "the hospital", layout.hospital());
    for (int i = 0; i < index; i++) {
      apart(place, arena, "arenas[" + i + "]", layout.arenas().get(i).floor());
    }
    for (List<Tile> pair : List.of(arena.spawns(), arena.adjacentSpawns())) {
      Require.that(
          grid.connects(pair.getFirst(), pair.getLast()),
          place + ": fighters who start at " + pair + " can't reach each other");
    }
  }

  private static void inside(String place, Area area, Layout layout) {
    Require.that(
        area.tiles().stream().allMatch(layout.bounds()::contains),
        place + ": it reaches beyond the bounds");
  }

  private static void apart(String place, Arena arena, String name, Area other) {
    Require.that(
        arena.floor().grown().tiles().stream().noneMatch(other::contains),
        place + ": its floor or wall overlaps " + name);
  }
}
