package umpire.engine.spi.store;

import java.util.List;
import umpire.api.Lists;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.SideWrite;

/**
 * A match or a duel in one player's history.
 *
 * @param id as {@link SideWrite.PlayerResult#id}
 * @param seat the seat of {@code player}
 * @param result has at most the first {@link #MAX_SIDES} sides
 */
public record StoredResult(
    String player, String id, String game, long endedAt, int seat, MatchResult result) {
  /** Each player's copy lists the sides, so without a limit the size would be quadratic. */
  public static final int MAX_SIDES = 16;

  /** Returns what to store for each human side of {@code write}. They share one {@code result}. */
  public static List<StoredResult> splitByPlayer(SideWrite.PlayerResult write) {
    MatchResult full = write.result();
    var truncated =
        new MatchResult(
            full.outcome(), full.options(), full.sides().stream().limit(MAX_SIDES).toList());
    return Lists.map(
        full.getHumanSides(),
        side ->
            new StoredResult(
                side.player().orElseThrow(),
                write.id(),
                write.game(),
                write.at(),
                side.seat(),
                truncated));
  }
}
