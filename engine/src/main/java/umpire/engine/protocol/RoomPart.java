package umpire.engine.protocol;

import java.util.List;
import java.util.Optional;
import umpire.engine.json.RawJson;

/**
 * The part of a frame that shows the room.
 *
 * @param rated whether matchmaking created the room, which then has no host
 * @param version the version of the game under which the match is played; empty in the lobby
 * @param suspended whether the match is paused until the server has rules that can continue it
 * @param erasures how many times chat lines have been erased since the room was loaded. A frame in
 *     which it changes has all remaining lines
 * @param you the viewer's seat; empty for a spectator
 * @param kicked whether the host has kicked this viewer
 * @param displaced whether this viewer has lost their seat, and is still a member
 * @param actingHost whether {@code host} only stands in for someone who is offline or has lost
 *     their seat
 * @param commitment the SHA-256 of the match's seed
 * @param transcriptHash present after the match, if its game discloses transcripts
 * @param departed those who have vacated a seat since the latest match started, as they last were
 * @param lastKicked the id of the player whom a host has most recently kicked
 */
public record RoomPart(
    String id,
    String code,
    String game,
    RawJson options,
    RoomStatus status,
    boolean locked,
    boolean rated,
    Optional<Integer> version,
    boolean suspended,
    int erasures,
    Optional<Integer> you,
    boolean kicked,
    boolean displaced,
    Optional<Integer> host,
    boolean actingHost,
    Optional<String> matchId,
    Optional<String> commitment,
    Optional<String> transcriptHash,
    List<SeatPart> seats,
    Optional<List<SeatPart>> departed,
    Optional<String> lastKicked) {

  public RoomPart forViewer(Optional<Integer> you, boolean kicked, boolean displaced) {
    return new RoomPart(
        id,
        code,
        game,
        options,
        status,
        locked,
        rated,
        version,
        suspended,
        erasures,
        you,
        kicked,
        displaced,
        host,
        actingHost,
        matchId,
        commitment,
        transcriptHash,
        seats,
        departed,
        lastKicked);
  }
}
