package umpire.cli.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;

/**
 * Plays one match of the outside game "pot" until it is stopped, and checks that only a bet changes
 * the pot.
 */
final class PotDriver {
  /** Each bet was checked when it was acknowledged. */
  record CheckedMatch(String gameId) implements PlayedMatch {
    @Override
    public List<String> findViolations(ServerPool servers, AuditReport audit) {
      return List.of();
    }
  }

  private static final int BET = 10;
  private static final int RAKED_BET = 8;

  private final PlayerGroup group;

  PotDriver(PlayerGroup group) {
    this.group = group;
  }

  PlayedMatch playMatch() {
    group.startMatch(_ -> Optional.empty());
    int pot = 0;
    for (int betCount = 0; ; betCount++) {
      group.sleepForThinkTime();
      int seat = betCount % 2;
      int expectedCount = betCount;
      Waits.waitUntil(
          () -> "bet " + expectedCount + " in " + group,
          () -> getMatch(seat).at("/view/betCount").asInt() == expectedCount);
      assertThat(getMatch(seat).at("/view/pot").asInt()).as("the pot before a bet").isEqualTo(pot);
      boolean isLast = group.isStopRequested();
      PlayerGroup.assertAccepted(
          "a bet", group.sendMove(seat, getMatch(seat), "{'chips':" + (isLast ? 0 : BET) + "}"));
      if (isLast) {
        assertThat(getMatch(seat).at("/outcome/reason").asString()).isEqualTo("done");
        return new CheckedMatch(GameSetup.POT.gameId());
      }
      int previousPot = pot;
      pot = getMatch(seat).at("/view/pot").asInt();
      assertThat(pot - previousPot).as("the change in the pot").isIn(BET, RAKED_BET);
    }
  }

  private JsonNode getMatch(int seat) {
    return group.getClient(seat).getMatch();
  }
}
