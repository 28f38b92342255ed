package umpire.testkit;

import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.engine.protocol.RoomPart;
import umpire.testkit.fake.RecordingChannel;

/**
 * A room as one {@link Player} last saw it.
 *
 * @param suspended whether the match is paused because the server's games cannot continue it
 * @param seats the occupied seats
 * @param host the host's seat number
 * @param optionsJson the options, with defaults filled in
 * @param chat the chat lines, oldest first
 */
public record RoomView(
    Status status,
    boolean suspended,
    List<Seat> seats,
    Optional<Integer> host,
    String optionsJson,
    List<ChatLine> chat) {
  /** The phase of a room. */
  public enum Status {
    LOBBY,
    PLAYING,
    ENDED
  }

  /**
   * An occupied seat.
   *
   * @param seat the seat number
   * @param wins the number of this room's matches that the occupant has won
   */
  public record Seat(int seat, String name, boolean online, boolean bot, int wins) {}

  /** A chat line, with the seat and the name that its sender had. */
  public record ChatLine(int seat, String name, String text) {}

  static RoomView from(RecordingChannel socket) {
    RoomPart room = socket.getRoom();
    return new RoomView(
        Status.valueOf(room.status().name()),
        room.suspended(),
        Lists.map(
            room.seats(),
            seat -> new Seat(seat.seat(), seat.name(), seat.online(), seat.bot(), seat.wins())),
        room.host(),
        room.options().json(),
        Lists.map(socket.getChat(), line -> new ChatLine(line.seat(), line.name(), line.text())));
  }
}
