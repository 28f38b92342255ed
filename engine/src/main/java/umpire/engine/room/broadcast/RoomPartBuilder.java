package umpire.engine.room.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.match.MatchSetup;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;
import umpire.engine.room.state.RoomState;

/** Builds the room part of a frame from the room's current state. */
final class RoomPartBuilder {
  private RoomPartBuilder() {}

  /** Returns the part as a spectator sees it. */
  static RoomPart buildRoomPart(RoomState state) {
    JournalEntry.Configured settings = state.getSettings();
    Optional<MatchSetup> setup =
        state
            .findMatchStart()
            .filter(_ -> state.getStatus() != RoomStatus.LOBBY)
            .map(JournalEntry.MatchStarted::setup);
    Map<Integer, String> labels = state.getNames().computeLabels();
    var seats = new ArrayList<SeatPart>();
    state
        .getSeats()
        .getOccupants()
        .forEach((seat, occupant) ->
            seats.add(buildSeatPart(seat, occupant, requireNonNull(labels.get(seat)))));
    var departed = new ArrayList<SeatPart>(0);
    state
        .getFormerOccupants()
        .getDeparted()
        .forEach((seat, occupant) -> {
          String label = labels.get(seat);
          if (label != null && !state.getSeats().getOccupants().containsKey(seat)) {
            departed.add(
                buildSeatPart(
                    seat,
                    occupant instanceof Occupant.Person person
                        ? person.withOnline(false).withRematch(false)
                        : occupant,
                    label));
          }
        });
    Optional<Integer> hostSeat = state.findHostSeat();
    return new RoomPart(
        state.getId(),
        state.getCode(),
        settings.game(),
        settings.options(),
        state.getStatus(),
        settings.locked(),
        state.getPolicy().isRated(),
        setup.flatMap(_ -> state.findMatchVersion()).map(GameVersion::version),
        state.isSuspended(),
        state.getChat().getErasureCount(),
        Optional.empty(),
        false,
        false,
        hostSeat,
        hostSeat.filter(state::hasSeniorMember).isPresent(),
        setup.map(MatchSetup::id),
        setup.map(match -> match.seed().computeCommitment()),
        setup.flatMap(_ -> state.findMatchEnd()).flatMap(JournalEntry.MatchEnded::hash),
        List.copyOf(seats),
        departed.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(departed)),
        state.findLastKicked());
  }

  private static SeatPart buildSeatPart(int seat, Occupant occupant, String label) {
    return switch (occupant) {
      case Occupant.Person person ->
          new SeatPart(
              seat,
              Optional.of(person.player()),
              label,
              person.online(),
              false,
              Optional.empty(),
              person.wins(),
              person.rematch());
      case Occupant.Bot bot ->
          new SeatPart(
              seat,
              Optional.empty(),
              label,
              true,
              true,
              Optional.of(bot.level()),
              bot.wins(),
              false);
    };
  }
}
