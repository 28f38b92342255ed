package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;

/**
 * One page of the rooms in which a player has a seat.
 *
 * @param next an opaque cursor for the following page, if there is one. It can be present even if
 *     {@code rooms} is empty
 */
public record PlayerRooms(List<PlayerRoom> rooms, Optional<String> next) {}
