package umpire.games.duelarena.terms;

import umpire.games.duelarena.items.Stack;

/** Some of an inventory slot, put at stake. */
public record Stake(int slot, Stack stack) {}
