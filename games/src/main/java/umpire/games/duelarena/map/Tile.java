package umpire.games.duelarena.map;

/** A square of the world. */
public record Tile(int x, int z) {
  /** In steps, of which a diagonal is one. */
  public int distance(Tile other) {
    return distance(other.x, other.z);
  }

  public int distance(int otherX, int otherZ) {
    return Math.max(Math.abs(x - otherX), Math.abs(z - otherZ));
  }

  public Tile plus(int east, int south) {
    return new Tile(x + east, z + south);
  }

  int squaredDistance(Tile other) {
    return (x - other.x) * (x - other.x) + (z - other.z) * (z - other.z);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + z + ")";
  }
}
