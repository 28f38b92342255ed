package umpire.games.duelarena;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.view.Avatar;

/**
 * The avatars of a crowd within a radius of a tile. It filters the crowd at its first use. Between
 * ticks nobody moves, so most of these lists are only compared with the previous one, which then
 * takes constant time.
 */
final class AvatarsInSight extends AbstractList<Avatar> implements RandomAccess {
  private final List<Avatar> crowd;
  private final Tile origin;
  private final int radius;
  private volatile @Nullable List<Avatar> avatars;

  AvatarsInSight(List<Avatar> crowd, Tile origin, int radius) {
    this.crowd = crowd;
    this.origin = origin;
    this.radius = radius;
  }

  @Override
  public Avatar get(int index) {
    return getAvatars().get(index);
  }

  @Override
  public int size() {
    return getAvatars().size();
  }

  @Override
  public Object[] toArray() {
    return getAvatars().toArray();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An unchanged crowd is the same object.
  public boolean equals(@Nullable Object other) {
    if (other instanceof AvatarsInSight that) {
      return (crowd == that.crowd && origin.equals(that.origin) && radius == that.radius)
          || getAvatars().equals(that.getAvatars());
    }
    return getAvatars().equals(other);
  }

  @Override
  public int hashCode() {
    return getAvatars().hashCode();
  }

  private List<Avatar> getAvatars() {
    List<Avatar> filtered = avatars;
    if (filtered == null) {
      filtered = new ArrayList<>(crowd.size());
      for (Avatar avatar : crowd) {
        if (origin.distance(avatar.x(), avatar.z()) <= radius) {
          filtered.add(avatar);
        }
      }
      avatars = filtered;
    }
    return filtered;
  }
}
