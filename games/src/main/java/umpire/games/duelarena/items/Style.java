package umpire.games.duelarena.items;

/** A way to attack. */
public enum Style {
  MELEE,
  RANGED,
  MAGIC
}
