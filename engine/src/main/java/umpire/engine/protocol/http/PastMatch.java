package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;
import umpire.api.Effect;
import umpire.api.Outcome;
import umpire.engine.json.RawJson;

/**
 * A finished match, or a duel in a world, in the history of one of its players.
 *
 * @param ended milliseconds since 1970
 * @param you that player's seat
 * @param options the match's options; empty for a duel
 * @param rating the player's rating after it, if it was rated
 * @param change the change in that rating
 * @param replay whether the server has its replay
 */
public record PastMatch(
    String id,
    String game,
    Outcome outcome,
    long ended,
    int you,
    List<PastSeat> seats,
    Optional<RawJson> options,
    Optional<Integer> rating,
    Optional<Integer> change,
    boolean replay) {
  /**
   * The occupant of a seat at the end.
   *
   * @param name their current name
   * @param stakes the items that they staked in a duel
   */
  public record PastSeat(int seat, String name, boolean bot, List<Effect.Stake> stakes) {}
}
