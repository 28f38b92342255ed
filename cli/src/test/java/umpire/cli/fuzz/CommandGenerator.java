package umpire.cli.fuzz;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;
import umpire.api.Chance;
import umpire.api.Seating;
import umpire.cli.harness.Commands;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.Command;
import umpire.engine.schema.TypeSchema;
import umpire.testkit.network.TestClient;
import umpire.testkit.simulate.game.RandomJson;

/** Generates commands that match the protocol's schema. */
final class CommandGenerator {
  private static final RandomJson RANDOM_COMMANDS =
      new RandomJson(TypeSchema.of(JsonCodec.of(Command.class)));

  /** At their full frequency, these would keep every match from reaching its later phases. */
  private static final Pattern DESTRUCTIVE_COMMAND =
      Pattern.compile("\"(leave|kick|cancel|forfeit)\"|\"locked\":true");

  record GeneratedCommand(FuzzClient sender, String json) {}

  private final GameCatalog catalog;
  private final Chance chance;
  private final Map<String, RandomJson> generatorsByType = new HashMap<>();

  CommandGenerator(GameCatalog catalog, Chance chance) {
    this.catalog = catalog;
    this.chance = chance;
  }

  /** Returns a command that advances the room, from any of {@code clients} that has one. */
  Optional<GeneratedCommand> generateValid(List<FuzzClient> clients) {
    for (FuzzClient client : chance.shuffle(clients)) {
      Optional<String> fields = chooseValidFields(client);
      if (fields.isPresent()) {
        return Optional.of(new GeneratedCommand(client, toJson(fields.get())));
      }
    }
    return Optional.empty();
  }

  /** Returns a random move for the current turn, or a random command of any type. */
  GeneratedCommand generateRandom(FuzzClient sender) {
    GameDefinition game = getGame(sender);
    boolean isPlaying = sender.getRoom().path("status").asString("").equals("playing");
    String json;
    do {
      json =
          chance.below(10) < (isPlaying ? 8 : 2)
              ? toJson(Commands.formatMove(sender.getMatch(), generateValue(game, "Move")))
              : generateAnyCommand(game);
    } while (DESTRUCTIVE_COMMAND.matcher(json).find() && chance.below(12) > 0);
    return new GeneratedCommand(sender, json);
  }

  private String generateAnyCommand(GameDefinition game) {
    var command = (ObjectNode) JsonMapper.shared().readTree(RANDOM_COMMANDS.draw(chance).json());
    command.put("id", TestClient.nextCommandId());
    if (command.hasNonNull("move")) {
      command.putRawValue("move", new RawValue(generateValue(game, "Move")));
    }
    GameDefinition nextGame = chance.below(8) == 0 ? chance.pick(catalog.listGames()) : game;
    if (command.hasNonNull("game")) {
      command.put("game", nextGame.getInfo().id());
    }
    if (command.hasNonNull("options")) {
      command.putRawValue("options", new RawValue(generateValue(nextGame, "Options")));
    }
    return command.toString();
  }

  private Optional<String> chooseValidFields(FuzzClient client) {
    JsonNode room = client.getRoom();
    GameDefinition game = getGame(client);
    String status = room.path("status").asString("");
    boolean isFixedSeating = game.getInfo().seating() == Seating.FIXED;
    int seatCount = room.path("seats").size();
    if (!room.hasNonNull("you")) {
      boolean canJoin =
          status.equals(isFixedSeating ? "lobby" : "playing")
              && seatCount < game.getInfo().maxSeats()
              && !room.path("kicked").asBoolean()
              && !room.path("locked").asBoolean();
      return canJoin
          ? Optional.of(Commands.formatJoin(Commands.chooseFirstMove(game, chance)))
          : Optional.empty();
    }
    int seat = room.path("you").asInt();
    JsonNode match = client.getMatch();
    return switch (status) {
      case "lobby" ->
          Optional.of(seatCount < game.getInfo().minSeats() ? "'type':'addBot'" : "'type':'start'")
              .filter(_ -> seat == room.path("host").asInt(-1));
      case "ended" ->
          Optional.of(chance.below(4) == 0 ? "'type':'lobby'" : "'type':'rematch'")
              .filter(_ -> isFixedSeating);
      default ->
          game.getManifest().signals()
              ? Optional.of("'type':'signal','event':'fire','payload':{'x':[1,2]}")
              : chooseMove(game, seat, match).map(move -> Commands.formatMove(match, move));
    };
  }

  /** In the world, seat 3 uses the bank, and the others challenge each other and stake items. */
  private Optional<String> chooseMove(GameDefinition game, int seat, JsonNode match) {
    JsonNode view = match.path("view");
    if (view.at("/duel/state").asString("").equals("STAKES")
        && view.at("/duel/myStakes").isEmpty()
        && chance.below(2) == 0) {
      return Optional.of(
          "{'type':'stake','slot':%d,'quantity':%d}"
              .formatted(chance.below(3), chance.between(1, 9)));
    }
    if (!view.has("fights") || view.has("duel") || match.path("yourMove").asBoolean()) {
      return Commands.chooseMove(game, seat, match, chance);
    }
    return Optional.of(
        chance.pick(
            seat == 3
                ? List.of(
                    "{'type':'walk','x':70,'z':60}",
                    "{'type':'withdraw','item':'coins','quantity':5}")
                : List.of(
                    "{'type':'walk','x':105,'z':60}",
                    "{'type':'challenge','seat':" + chance.below(3) + "}")));
  }

  private String generateValue(GameDefinition game, String typeName) {
    return generatorsByType
        .computeIfAbsent(
            game.getInfo().id() + typeName, _ -> new RandomJson(game.getSchemas().get(typeName)))
        .draw(chance)
        .json();
  }

  private GameDefinition getGame(FuzzClient client) {
    return catalog.requireGame(client.getRoom().path("game").asString("relay"));
  }

  private static String toJson(String fields) {
    return Commands.formatCommand(TestClient.nextCommandId(), fields).replace('\'', '"');
  }
}
