package umpire.games.duelarena.combat;

import java.util.stream.Stream;
import umpire.games.duelarena.items.Style;

/** A fighter may have one empowering prayer and one protecting prayer at a time. */
public enum Prayer {
  EMPOWER_MELEE(Style.MELEE, false),
  EMPOWER_RANGED(Style.RANGED, false),
  EMPOWER_MAGIC(Style.MAGIC, false),
  PROTECT_MELEE(Style.MELEE, true),
  PROTECT_RANGED(Style.RANGED, true),
  PROTECT_MAGIC(Style.MAGIC, true);

  private final Style style;
  private final boolean protects;

  Prayer(Style style, boolean protects) {
    this.style = style;
    this.protects = protects;
  }

  public static Prayer empowering(Style style) {
    return find(style, false);
  }

  public static Prayer against(Style style) {
    return find(style, true);
  }

  boolean protects() {
    return protects;
  }

  int drain() {
    return protects ? 12 : 24;
  }

  private static Prayer find(Style style, boolean protects) {
    return Stream.of(values())
        .filter(prayer -> prayer.style == style && prayer.protects == protects)
        .findFirst()
        .orElseThrow();
  }
}
