package umpire.engine.protocol;

import java.util.Optional;

/**
 * An occupied seat, as part of a frame.
 *
 * @param name numbered if it is confusable with another name in the room
 * @param level a bot's level
 * @param rematch whether the player has requested a rematch
 */
public record SeatPart(
    int seat,
    Optional<String> player,
    String name,
    boolean online,
    boolean bot,
    Optional<String> level,
    int wins,
    boolean rematch) {
  public static final String BOT_NAME = "Bot";
}
