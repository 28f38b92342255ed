package umpire.cli.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import umpire.api.Lists;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** A staked duel between Ada and Bo, in a world of its own, that follows a script. Ada wins. */
final class ScriptedDuel {
  sealed interface Step {}

  /** A move by Ada (0) or Bo (1). */
  record SendMove(int playerIndex, String json) implements Step {}

  /** Waits until the duel has reached or passed a state. */
  enum AwaitState implements Step {
    FIGHTING,
    FINISHED,
    PAID
  }

  private static final List<Step> UNTIL_FIGHT =
      List.of(
          new SendMove(0, "{'type':'challenge','seat':2}"),
          new SendMove(1, "{'type':'respond','seat':1,'accept':true}"),
          new SendMove(0, "{'type':'toggleRule','rule':'noMovement'}"),
          new SendMove(0, "{'type':'accept','terms':2}"),
          new SendMove(1, "{'type':'accept','terms':2}"),
          new SendMove(0, "{'type':'stake','slot':0,'quantity':1000}"),
          new SendMove(1, "{'type':'stake','slot':1,'quantity':3}"),
          new SendMove(0, "{'type':'accept','terms':5}"),
          new SendMove(1, "{'type':'accept','terms':5}"),
          new SendMove(0, "{'type':'accept','terms':6}"),
          new SendMove(1, "{'type':'accept','terms':6}"),
          AwaitState.FIGHTING);

  static final int FIRST_STAKE_STEP = 5;
  static final int ESCROW_STEP = 10;
  static final int ATTACK_STEP = UNTIL_FIGHT.size();
  static final int FORFEIT_STEP = UNTIL_FIGHT.size();
  static final List<Step> WIN_BY_DEATH =
      appendToFight(new SendMove(0, "{'type':'attack'}"), AwaitState.FINISHED, AwaitState.PAID);
  static final List<Step> WIN_BY_FORFEIT = appendToFight(new SendMove(1, "{'type':'forfeit'}"));

  private static final List<String> STATE_NAMES =
      Stream.of(AwaitState.values()).map(AwaitState::name).toList();

  private final List<Step> script;
  private final int killStep;
  private final String roomId;
  private final String turn;
  private List<TestClient> players;

  /**
   * Creates the world, and connects both players.
   *
   * @param killStep the index in {@code script} of the last step before the server is killed
   */
  ScriptedDuel(TestClient client, List<Step> script, int killStep) {
    this.script = script;
    this.killStep = killStep;
    players = List.of(client.createGuest("Ada"), client.createGuest("Bo"));
    roomId = players.getFirst().createRoom("duel-arena", "{}");
    String join = "'type':'join','move':{'type':'setAutoRetaliate','on':false}";
    TestResponse joined = players.getLast().sendCommand(roomId, join).requireSuccess();
    turn = joined.getField("/match/turn");
    connectPlayers();
  }

  int getKillStep() {
    return killStep;
  }

  void setServer(URI server) {
    players = Lists.map(players, player -> player.withServer(server));
  }

  void connectPlayers() {
    players.forEach(player -> player.connect(roomId).nextMessage());
  }

  /** Plays from the start. Each move has a fixed id, so a repeated one is only acknowledged. */
  void playThrough(int lastStep) {
    for (int step = 0; step <= lastStep; step++) {
      switch (script.get(step)) {
        case SendMove _ -> sendMove(step).join().requireSuccess();
        case AwaitState state -> awaitState(state);
      }
    }
  }

  void playToEnd() {
    playThrough(script.size() - 1);
  }

  CompletableFuture<TestResponse> sendMove(int step) {
    var move = (SendMove) script.get(step);
    String command =
        "{'id':'step%d','type':'move','turn':%s,'move':%s}".formatted(step, turn, move.json());
    return players
        .get(move.playerIndex())
        .send("POST", "api/rooms/" + roomId + "/commands", command);
  }

  /**
   * Asserts that each player has their own stake, held or in escrow, or that Ada has both.
   *
   * @return whether the stakes have been paid out
   */
  boolean verifyOwnership() {
    // The clock is paused until the second player is back, so both views show the same state.
    List<JsonNode> views =
        Lists.map(
            players, player -> player.getRoom(roomId).requireSuccess().getJson().at("/match/view"));
    boolean paid = getStateName(views.getFirst()).equals(AwaitState.PAID.name());
    assertThat(views)
        .as("coins and rubies after %s", script.get(killStep))
        .extracting(view -> List.of(countItem(view, "coins"), countItem(view, "ruby")))
        .containsExactly(List.of(100_000L, paid ? 13L : 10L), List.of(100_000L, paid ? 7L : 10L));
    return paid;
  }

  private void awaitState(AwaitState state) {
    try (TestSocket socket = players.getFirst().connect(roomId)) {
      socket.waitUntil(frame ->
          STATE_NAMES.indexOf(getStateName(frame.at("/match/view")))
              >= STATE_NAMES.indexOf(state.name()));
    }
  }

  private static List<Step> appendToFight(Step... steps) {
    return Stream.concat(UNTIL_FIGHT.stream(), Stream.of(steps)).toList();
  }

  private static String getStateName(JsonNode view) {
    return view.has("lastDuel") ? AwaitState.PAID.name() : view.at("/duel/state").asString("");
  }

  private static long countItem(JsonNode view, String item) {
    List<String> held = List.of("/me/inventory", "/me/bank");
    boolean hasEscrow = view.path("duel").has("arena");
    return (hasEscrow ? Lists.plus(held, "/duel/myStakes") : held)
        .stream()
            .flatMap(pointer -> view.at(pointer).valueStream())
            .filter(stack -> stack.path("item").asString("").equals(item))
            .mapToLong(stack -> stack.path("quantity").asLong())
            .sum();
  }
}
