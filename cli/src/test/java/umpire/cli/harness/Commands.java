package umpire.cli.harness;

import java.util.Optional;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;

/** Chooses moves, and formats the fields of commands as JSON in which ' stands for ". */
public final class Commands {
  /** Stands for the result of an accepted command, where a refused one has its error code. */
  public static final String ACCEPTED = "OK";

  private static final RawJson LINK_FIGHT_INITIAL_VIEW =
      new RawJson("{\"phase\":\"waiting\",\"blows\":[]}");

  private Commands() {}

  /** Returns the move with which a seat is taken, if {@code game} requires one. */
  public static Optional<String> chooseFirstMove(GameDefinition game, Chance chance) {
    return game.getInfo().id().equals("link-fight")
        ? game.chooseDefaultBotMove(0, LINK_FIGHT_INITIAL_VIEW, chance).map(RawJson::json)
        : Optional.empty();
  }

  /** Returns the default bot's move, if the match part {@code match} awaits one. */
  public static Optional<String> chooseMove(
      GameDefinition game, int seat, JsonNode match, Chance chance) {
    return match.path("yourMove").asBoolean(false)
        ? game.chooseDefaultBotMove(seat, new RawJson(match.path("view").toString()), chance)
            .map(RawJson::json)
        : Optional.empty();
  }

  public static String formatJoin(Optional<String> firstMove) {
    return "'type':'join'" + formatMoveField(firstMove);
  }

  /** Returns the fields of a move in the current turn of the match part {@code match}. */
  public static String formatMove(JsonNode match, String move) {
    return "'type':'move','turn':" + match.path("turn").asLong(0) + ",'move':" + move;
  }

  /** Returns a complete command. */
  public static String formatCommand(String id, String fields) {
    return "{'id':'" + id + "'," + fields + "}";
  }

  static String formatMoveField(Optional<String> move) {
    return move.map(json -> ",'move':" + json).orElse("");
  }
}
