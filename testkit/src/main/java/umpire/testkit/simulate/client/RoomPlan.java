package umpire.testkit.simulate.client;

import java.util.List;
import java.util.Optional;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Guest;

/**
 * How the clients of a run use each room.
 *
 * @param seatCount the number of filled seats at which the host starts the match, bots included
 * @param botCount the number of bots that the host adds
 * @param ratedPlayers the players of a rated room; empty if a player creates the room
 * @param matchCount the players request rematches until this many matches have started
 * @param kickOffset the journal size from which the host kicks one player, once that is allowed
 */
public record RoomPlan(
    RawJson options,
    int seatCount,
    int botCount,
    List<Guest> ratedPlayers,
    int matchCount,
    Optional<Integer> kickOffset) {}
