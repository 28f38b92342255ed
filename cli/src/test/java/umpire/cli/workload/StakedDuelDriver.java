package umpire.cli.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;

/**
 * Plays staked duels, each in a new world to which the players bring their coins. A world has no
 * transcript, so a duel follows a script in which a lost or duplicated move changes the {@code
 * terms} or the step, and causes a later move to be refused.
 */
final class StakedDuelDriver {
  private static final List<String> STANCES = List.of("accurate", "aggressive", "defensive");

  /** The sparring partner has seat 0. */
  private static final int FIRST_PLAYER_SEAT = 1;

  private final PlayerGroup group;
  private final Chance chance;
  private final long[] expectedCoins = {AuditReport.STARTING_COINS, AuditReport.STARTING_COINS};
  private int stanceChangeCount;

  StakedDuelDriver(PlayerGroup group, Chance chance) {
    this.group = group;
    this.chance = chance;
  }

  PlayedMatch playDuel() {
    String roomId = group.startMatch(_ -> Optional.empty());
    assertCoins();
    List<Integer> stakes = List.of(chance.between(1, 99), chance.between(100, 199));
    agreeOnTerms(stakes);
    changeStanceUntil(this::isFighting);
    playForBothSides("{'type':'attack'}");
    int forfeitAt = stanceChangeCount + (chance.below(3) == 0 ? 10_000 : chance.below(20));
    changeStanceUntil(
        () -> !isFighting() || stanceChangeCount >= forfeitAt || group.isStopRequested());
    int forfeitingSide = chance.below(2);
    boolean forfeited = PlayerGroup.isAccepted(sendMove(forfeitingSide, "{'type':'forfeit'}"));
    changeStanceUntil(() -> getView(0).has("lastDuel") && getView(1).has("lastDuel"));

    int winner =
        forfeited
            ? 1 - forfeitingSide
            : getView(0).at("/lastDuel/winner").asInt(0) - FIRST_PLAYER_SEAT;
    if (winner >= 0) {
      expectedCoins[winner] += stakes.get(1 - winner);
      expectedCoins[1 - winner] -= stakes.get(1 - winner);
    }
    assertCoins();
    return new StakedDuel(roomId, stakes, forfeited ? "forfeit" : "death", winner);
  }

  private void agreeOnTerms(List<Integer> stakes) {
    playMove(0, "{'type':'challenge','seat':2}");
    playMove(1, "{'type':'respond','seat':1,'accept':true}");
    playMove(0, "{'type':'toggleRule','rule':'noMovement'}");
    playForBothSides("{'type':'accept','terms':2}");
    playMove(0, "{'type':'stake','slot':0,'quantity':" + stakes.get(0) + "}");
    playMove(1, "{'type':'stake','slot':0,'quantity':" + stakes.get(1) + "}");
    playForBothSides("{'type':'accept','terms':5}");
    playForBothSides("{'type':'accept','terms':6}");
  }

  /** Keeps moves in flight while the clock runs, and checks that each persists until the next. */
  private void changeStanceUntil(BooleanSupplier condition) {
    do {
      String stance = STANCES.get(++stanceChangeCount % STANCES.size());
      PlayerGroup.assertAccepted(
          stance, sendMove(0, "{'type':'setStance','stance':'" + stance + "'}"));
      group.sleepForThinkTime();
      assertThat(getView(0).at("/me/offence/stance").asString()).isEqualTo(stance);
    } while (!condition.getAsBoolean());
  }

  private void assertCoins() {
    for (int side = 0; side < 2; side++) {
      assertThat(getView(side).at("/me/inventory/0/quantity").asLong(0))
          .as("coins of side %d", side)
          .isEqualTo(expectedCoins[side]);
    }
  }

  private void playForBothSides(String move) {
    playMove(0, move);
    playMove(1, move);
  }

  private void playMove(int side, String move) {
    group.sleepForThinkTime();
    PlayerGroup.assertAccepted(move, sendMove(side, move));
  }

  private CompletableFuture<String> sendMove(int side, String move) {
    return group.sendMove(side, group.getClient(side).getMatch(), move);
  }

  private boolean isFighting() {
    return getView(0).at("/duel/state").asString("").equals("FIGHTING");
  }

  private JsonNode getView(int side) {
    return group.getClient(side).getMatch().path("view");
  }
}
