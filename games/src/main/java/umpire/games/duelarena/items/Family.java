package umpire.games.duelarena.items;

/** A kind of weapon, which decides all but its bonuses. */
public enum Family {
  FISTS(Style.MELEE, 4, 1),
  WHIP(Style.MELEE, 4, 1),
  DAGGER(Style.MELEE, 4, 1),
  GREATSWORD(Style.MELEE, 6, 1),
  STAFF(Style.MELEE, 5, 1),
  JOKE(Style.MELEE, 4, 1),
  SHORTBOW(Style.RANGED, 4, 7),
  LONGBOW(Style.RANGED, 6, 10);

  private final Style style;
  private final int ticks;
  private final int range;

  Family(Style style, int ticks, int range) {
    this.style = style;
    this.ticks = ticks;
    this.range = range;
  }

  public Style style() {
    return style;
  }

  public int ticks() {
    return ticks;
  }

  public int range() {
    return range;
  }

  public boolean isTwoHanded() {
    return this == GREATSWORD || style == Style.RANGED;
  }
}
