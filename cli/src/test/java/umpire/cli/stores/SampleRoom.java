package umpire.cli.stores;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.GameDiscovery;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.store.Database;
import umpire.testkit.network.TestClient;

/**
 * A room of a checked-in store, as its players last saw it. The component names are the fields of
 * each store's rooms.jsonl, so they cannot change.
 *
 * @param tokens the players' tokens, in the order in which they joined
 * @param hash the transcript hash; empty until the match is over, and in a world
 */
record SampleRoom(
    String game, String room, List<String> tokens, boolean over, long turn, String hash) {
  static UmpireBuilder configureServer(Path dataDirectory) {
    var builder =
        Umpire.builder().port(0).database(Database.inFolder(dataDirectory)).rateScale(1000);
    GameDiscovery.discoverGames().forEach(builder::game);
    return builder;
  }

  boolean isWorld() {
    return game.equals(GameSetup.WORLD_GAME_ID);
  }

  TestClient createClient(Umpire server, int playerIndex) {
    return new TestClient(server.url())
        .withHeader("Authorization", "Bearer " + tokens.get(playerIndex));
  }

  JsonNode fetchFrame(Umpire server, int playerIndex) {
    return createClient(server, playerIndex).getRoom(room).requireSuccess().getJson();
  }

  SampleRoom fetchCurrentState(Umpire server) {
    JsonNode frame = fetchFrame(server, 0);
    JsonNode match = frame.path("match");
    return new SampleRoom(
        game,
        room,
        tokens,
        match.has("outcome") || match.path("view").has("lastDuel"),
        match.path("turn").asLong(),
        frame.at("/room/transcriptHash").asString(""));
  }

  void playMove(Umpire server, int playerIndex, String move) {
    JsonNode match = fetchFrame(server, playerIndex).path("match");
    createClient(server, playerIndex)
        .sendCommand(room, Commands.formatMove(match, move))
        .requireSuccess();
  }

  /** Plays the default bot's move for the first player who has one. */
  void playBotMove(Umpire server, Chance chance) {
    GameDefinition definition = GameSetup.CATALOG.requireGame(game);
    for (int playerIndex = 0; playerIndex < tokens.size(); playerIndex++) {
      JsonNode frame = fetchFrame(server, playerIndex);
      int seat = frame.at("/room/you").asInt();
      Optional<String> move = Commands.chooseMove(definition, seat, frame.path("match"), chance);
      if (move.isPresent()) {
        playMove(server, playerIndex, move.get());
        return;
      }
    }
  }

  /** Ends the match. In a world the second player forfeits, and in a Link Fight they join. */
  SampleRoom playToEnd(Umpire server, Chance chance) {
    Optional<String> firstMove =
        Commands.chooseFirstMove(GameSetup.CATALOG.requireGame(game), chance);
    if (isWorld()) {
      fetchFrame(server, 0);
      playMove(server, 1, "{'type':'forfeit'}");
    } else if (firstMove.isPresent()) {
      createClient(server, 1).sendCommand(room, Commands.formatJoin(firstMove)).requireSuccess();
    }
    Waits.waitUntil(
        () -> "the end of " + this,
        () -> {
          for (int i = 0; i < 10 && !isWorld(); i++) {
            playBotMove(server, chance);
          }
          return fetchCurrentState(server).over();
        });
    return fetchCurrentState(server);
  }
}
