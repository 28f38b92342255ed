package umpire.games.duelarena.map;

import java.util.List;
import java.util.stream.IntStream;
import umpire.api.Require;

/** A rectangle of tiles, from (x, z) up to but not including (x + width, z + depth). */
public record Area(int x, int z, int width, int depth) {
  public Area {
    Require.between("x", x, -10_000, 10_000);
    Require.between("z", z, -10_000, 10_000);
    Require.between("width", width, 1, 256);
    Require.between("depth", depth, 1, 256);
  }

  public boolean contains(Tile tile) {
    return tile.x() >= x && tile.x() < x + width && tile.z() >= z && tile.z() < z + depth;
  }

  public Tile centre() {
    return new Tile(x + width / 2, z + depth / 2);
  }

  /** The steps from a tile to the nearest one inside. */
  public int distance(Tile tile) {
    return tile.distance(
        new Tile(Math.clamp(tile.x(), x, x + width - 1), Math.clamp(tile.z(), z, z + depth - 1)));
  }

  List<Tile> tiles() {
    return IntStream.range(0, width * depth)
        .mapToObj(i -> new Tile(x + i % width, z + i / width))
        .toList();
  }

  /** This area and the ring of tiles around it. */
  Area grown() {
    return new Area(x - 1, z - 1, width + 2, depth + 2);
  }
}
