package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;
import umpire.api.Seating;
import umpire.engine.json.RawJson;

/**
 * The description of an installed game.
 *
 * @param bots the bot levels, the default first
 * @param options the default options
 * @param page whether the game has its own page, at {@code pages/ID/page.js}
 * @param publicRoom the id of the game's public world, if it has one
 * @param quickMatch whether it has a queue, as every game with fixed seating for exactly two does
 */
public record GameInfo(
    String id,
    String name,
    int minSeats,
    int maxSeats,
    Seating seating,
    List<String> bots,
    RawJson options,
    boolean page,
    Optional<String> publicRoom,
    boolean quickMatch) {}
