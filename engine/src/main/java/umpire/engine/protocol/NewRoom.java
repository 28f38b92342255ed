package umpire.engine.protocol;

import java.util.Optional;
import umpire.engine.json.RawJson;

/**
 * A request to create a room.
 *
 * @param move the creator's first move, in a game with open seating
 * @param id an idempotency key: the same id returns the same room
 */
public record NewRoom(
    String game, Optional<RawJson> options, Optional<RawJson> move, Optional<String> id) {
  public NewRoom {
    id.ifPresent(Command::checkId);
  }
}
