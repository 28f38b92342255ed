package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;
import umpire.api.Outcome;
import umpire.engine.protocol.ChatLine;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;

/**
 * A summary of a room of which a player is a member.
 *
 * @param you the player's seat; empty if they have lost it
 * @param others the first few of the other occupants
 * @param seatCount the number of occupied seats, including the player's
 * @param lastChatLine the latest chat line of another player
 */
public record PlayerRoom(
    String id,
    String code,
    String game,
    RoomStatus status,
    boolean yourMove,
    Optional<Integer> you,
    List<SeatPart> others,
    int seatCount,
    Optional<String> matchId,
    Optional<Outcome> outcome,
    Optional<ChatLine> lastChatLine) {}
