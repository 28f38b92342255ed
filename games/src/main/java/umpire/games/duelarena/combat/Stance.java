package umpire.games.duelarena.combat;

/** How a player fights. */
public enum Stance {
  /** 3 more accuracy, and with a bow 3 more strength too. */
  ACCURATE,
  /** 3 more strength. */
  AGGRESSIVE,
  /** 3 more defence. */
  DEFENSIVE,
  /** A bow shoots a tick sooner. Nothing else gains by it. */
  RAPID
}
