package umpire.games.duelarena.combat;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.refusal.Refusal;

/**
 * A fighter's prayer points and the prayers that are draining them.
 *
 * @param drain what has added up towards the next point
 */
public record Prayers(int points, int drain, SortedSet<Prayer> active) {
  static Prayers full() {
    return new Prayers(Fighter.LEVEL, 0, Collections.emptySortedSet());
  }

  public Optional<Prayer> protection() {
    return active.stream().filter(Prayer::protects).findFirst();
  }

  boolean empowers(Style style) {
    return !active.isEmpty() && active.contains(Prayer.empowering(style));
  }

  public boolean empowersAny() {
    return active.stream().anyMatch(prayer -> !prayer.protects());
  }

  Prayers with(Prayer prayer, boolean on) {
    var next = new TreeSet<>(active);
    next.remove(prayer);
    if (on) {
      Refusal.NO_PRAYER_POINTS.when(points == 0);
      next.removeIf(other -> other.protects() == prayer.protects());
      next.add(prayer);
    }
    return new Prayers(points, drain, next);
  }

  Prayers restored(int more) {
    return new Prayers(Math.min(Fighter.LEVEL, points + more), drain, active);
  }

  Prayers afterTick(int prayerBonus) {
    int perPoint = 60 + 2 * prayerBonus;
    int total = drain + active.stream().mapToInt(Prayer::drain).sum();
    int left = points - total / perPoint;
    return left > 0
        ? new Prayers(left, total % perPoint, active)
        : new Prayers(0, 0, new TreeSet<>());
  }
}
