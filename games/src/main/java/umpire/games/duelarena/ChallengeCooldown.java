package umpire.games.duelarena;

/** Seat {@code from} cannot challenge seat {@code to}, who declined, before {@code endTick}. */
record ChallengeCooldown(int from, int to, long endTick) {}
