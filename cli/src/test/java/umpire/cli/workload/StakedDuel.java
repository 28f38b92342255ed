package umpire.cli.workload;

import java.util.List;
import tools.jackson.databind.JsonNode;
import umpire.api.Lists;
import umpire.cli.harness.GameSetup;

/**
 * A duel that must be in the audit log exactly once, as it was played.
 *
 * @param stakes the coins that each side staked
 * @param winner the index of a side, or -1 for a draw
 */
record StakedDuel(String roomId, List<Integer> stakes, String reason, int winner)
    implements PlayedMatch {
  @Override
  public String gameId() {
    return GameSetup.WORLD_GAME_ID;
  }

  @Override
  public List<String> findViolations(ServerPool servers, AuditReport audit) {
    List<StakedDuel> stored = Lists.map(audit.listEntries(roomId), this::parseEntry);
    return stored.equals(List.of(this))
        ? List.of()
        : List.of(gameId() + ": acknowledged " + this + " but stored " + stored);
  }

  private StakedDuel parseEntry(JsonNode entry) {
    List<JsonNode> sides = entry.path("sides").valueStream().toList();
    return new StakedDuel(
        roomId,
        Lists.map(sides, side -> side.at("/stakes/0/quantity").asInt(0)),
        entry.path("reason").asString(),
        Lists.map(sides, side -> side.path("won").asBoolean()).indexOf(true));
  }
}
