package umpire.testkit.playground;

import java.util.List;
import java.util.Optional;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.RoomPart;

/**
 * A match after some steps, as each of its viewers sees it.
 *
 * @param opening the request that started the match
 * @param history one step for the start, then one for each action
 * @param panes the players, then a spectator; empty until a player has created the room
 */
public record Snapshot(PlaygroundRequest.Open opening, List<Step> history, List<Pane> panes) {
  /**
   * One entry of the history.
   *
   * @param refusal the refusal code, if rules that were reloaded since refuse {@code action}
   */
  public record Step(String id, Optional<Action> action, Optional<String> refusal) {}

  /**
   * What one viewer was last sent.
   *
   * @param player the player's index, or empty for the spectator
   */
  public record Pane(Optional<Integer> player, boolean online, RoomPart room, MatchPart match) {}
}
