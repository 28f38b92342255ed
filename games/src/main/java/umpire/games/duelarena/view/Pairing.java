package umpire.games.duelarena.view;

import java.util.List;

/**
 * A row of the scoreboard. Every player receives it, so it has nothing that changes during a fight.
 *
 * @param arena its index in the layout's list
 * @param seats the challenger's, then the target's
 */
public record Pairing(String duel, int arena, List<Integer> seats) {}
