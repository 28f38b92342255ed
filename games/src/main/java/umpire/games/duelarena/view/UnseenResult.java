package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;

/**
 * The {@link Result} of a fight, until its player dismisses it. It has no seat numbers, because the
 * player's profile carries it to their next seat, in any world.
 *
 * @param won empty after a draw, or a fight that both players left
 */
public record UnseenResult(
    String duel,
    Optional<Boolean> won,
    Result.Reason reason,
    List<Lot> stakes,
    long value,
    boolean banked) {
  public static UnseenResult from(Result result, int seat) {
    return new UnseenResult(
        result.duel(),
        result.winner().map(winner -> winner == seat),
        result.reason(),
        result.stakes(),
        result.value(),
        result.banked());
  }
}
