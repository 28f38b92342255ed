package umpire.games.duelarena.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The open tiles of an area, and the steps between them. A tile's index is its position in {@link
 * Area#tiles}. A direction is an index into the 3 by 3 tiles around a tile, row by row.
 */
final class TileGraph {
  private static final int DIRECTION_COUNT = 9;

  private final Area bounds;
  private final BitSet blocked = new BitSet();

  /** By tile index, a bit for each direction in which a step is allowed. */
  private final short[] stepMasks;

  /** By tile index. Connected tiles have the same positive number, and a blocked tile has 0. */
  private final int[] regions;

  TileGraph(Area bounds, List<Tile> blockedTiles) {
    this.bounds = bounds;
    blockedTiles.stream().filter(bounds::contains).forEach(tile -> blocked.set(toIndex(tile)));
    stepMasks = new short[bounds.width() * bounds.depth()];
    for (int index = 0; index < stepMasks.length; index++) {
      stepMasks[index] = computeStepMask(toTile(index));
    }
    regions = computeRegions();
  }

  boolean isOpen(Tile tile) {
    return bounds.contains(tile) && !blocked.get(toIndex(tile));
  }

  /** A diagonal step needs both tiles beside it, so that it cuts no corner. */
  boolean canStep(Tile from, Tile to) {
    return isOpen(to) && isOpen(new Tile(from.x(), to.z())) && isOpen(new Tile(to.x(), from.z()));
  }

  boolean connects(Tile one, Tile other) {
    return isOpen(one) && isOpen(other) && regions[toIndex(one)] == regions[toIndex(other)];
  }

  /** See {@link Grid#findPath}. */
  List<Tile> findPath(Tile from, Tile goal) {
    if (!isOpen(from)) {
      throw new IllegalArgumentException("from must be an open tile; it is " + from);
    }
    Tile end = connects(from, goal) ? goal : findNearestConnectedTile(from, goal);
    return findDirectPath(from, end).orElseGet(() -> searchPath(from, end));
  }

  /**
   * Returns the path that runs diagonally and then straight, unless it is obstructed. It equals the
   * result of {@link #searchPath}: no path is shorter, and each step is the one nearest to {@code
   * end}.
   */
  private Optional<List<Tile>> findDirectPath(Tile from, Tile end) {
    var path = new Tile[from.distance(end)];
    Tile tile = from;
    for (int index = 0; index < path.length; index++) {
      int east = Integer.signum(end.x() - tile.x());
      int south = Integer.signum(end.z() - tile.z());
      if (!hasStep(toIndex(tile), 3 * (south + 1) + east + 1)) {
        return Optional.empty();
      }
      tile = tile.plus(east, south);
      path[index] = tile;
    }
    return Optional.of(List.of(path));
  }

  private List<Tile> searchPath(Tile from, Tile end) {
    int[] depths = new int[regions.length];
    searchBreadthFirst(toIndex(end), toIndex(from), depths, new int[regions.length]);
    var path = new ArrayList<Tile>();
    for (Tile tile = from; !tile.equals(end); tile = path.getLast()) {
      path.add(selectNextTile(tile, end, depths));
    }
    return List.copyOf(path);
  }

  /** Of the neighbours that are a step closer to {@code end}, returns the first nearest one. */
  private Tile selectNextTile(Tile tile, Tile end, int[] depths) {
    int index = toIndex(tile);
    Tile best = tile;
    int bestDistance = Integer.MAX_VALUE;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (hasStep(index, direction) && depths[index + getOffset(direction)] == depths[index] - 1) {
        Tile neighbour = getNeighbour(tile, direction);
        if (neighbour.squaredDistance(end) < bestDistance) {
          best = neighbour;
          bestDistance = neighbour.squaredDistance(end);
        }
      }
    }
    return best;
  }

  /** A tie goes to the tile that is nearer to {@code from}, and then to the lower index. */
  private Tile findNearestConnectedTile(Tile from, Tile goal) {
    int region = regions[toIndex(from)];
    int bestIndex = -1;
    long bestRank = Long.MAX_VALUE;
    for (int index = 0; index < regions.length; index++) {
      if (regions[index] == region) {
        Tile tile = toTile(index);
        long rank = ((long) tile.squaredDistance(goal) << 32) + tile.squaredDistance(from);
        if (rank < bestRank) {
          bestIndex = index;
          bestRank = rank;
        }
      }
    }
    return toTile(bestIndex);
  }

  /**
   * Sets {@code depths} of each visited tile to 1 more than its steps from {@code startIndex}, and
   * stops at {@code stopIndex}. Returns the number of visited tiles, which {@code queue} lists.
   */
  private int searchBreadthFirst(int startIndex, int stopIndex, int[] depths, int[] queue) {
    depths[startIndex] = 1;
    queue[0] = startIndex;
    int visitedCount = 1;
    for (int head = 0; head < visitedCount && queue[head] != stopIndex; head++) {
      int index = queue[head];
      for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int neighbour = index + getOffset(direction);
        if (hasStep(index, direction) && depths[neighbour] == 0) {
          depths[neighbour] = depths[index] + 1;
          queue[visitedCount++] = neighbour;
        }
      }
    }
    return visitedCount;
  }

  private int[] computeRegions() {
    int[] numbers = new int[stepMasks.length];
    int[] depths = new int[numbers.length];
    int[] queue = new int[numbers.length];
    for (int index = 0; index < numbers.length; index++) {
      if (!blocked.get(index) && numbers[index] == 0) {
        int visitedCount = searchBreadthFirst(index, -1, depths, queue);
        for (int position = 0; position < visitedCount; position++) {
          numbers[queue[position]] = index + 1;
        }
      }
    }
    return numbers;
  }

  private short computeStepMask(Tile tile) {
    int mask = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (canStep(tile, getNeighbour(tile, direction))) {
        mask |= 1 << direction;
      }
    }
    return (short) mask;
  }

  private boolean hasStep(int index, int direction) {
    return (stepMasks[index] & (1 << direction)) != 0;
  }

  /** Returns what a step in {@code direction} adds to a tile's index. */
  private int getOffset(int direction) {
    return (direction / 3 - 1) * bounds.width() + direction % 3 - 1;
  }

  private static Tile getNeighbour(Tile tile, int direction) {
    return tile.plus(direction % 3 - 1, direction / 3 - 1);
  }

  private int toIndex(Tile tile) {
    return (tile.z() - bounds.z()) * bounds.width() + tile.x() - bounds.x();
  }

  private Tile toTile(int index) {
    return new Tile(bounds.x() + index % bounds.width(), bounds.z() + index / bounds.width());
  }
}
