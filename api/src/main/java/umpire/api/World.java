package umpire.api;

import java.util.List;

/**
 * Marks an open game whose one match goes on for good. Its journal is dropped behind each snapshot,
 * so it has no replay or transcript. For an empty world to cost nothing, it should have no deadline
 * and await no bot while no person is seated.
 *
 * @param hasPublicRoom whether each server has a room of it that always exists, with the default
 *     options and no host. If its match is called off, the next visitor starts another
 * @param residents the levels of the bots that every room of it has. They arrive first, as {@link
 *     Event.BotSeated}, count towards {@code maxSeats}, and can't be kicked
 */
public record World(boolean hasPublicRoom, List<String> residents) {
  public World {
    residents = List.copyOf(residents);
  }
}
