package umpire.games.relay;

import static umpire.api.Step.next;
import static umpire.api.Step.refuse;

import java.time.Duration;
import umpire.api.Absence;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/**
 * A room with no rules, for games that keep theirs in the browser and need only a wire. All that it
 * decides is whether a seat is free. It is not listed as a service, so a server has it only when
 * asked to.
 */
public final class Relay implements Game<Relay.Options, Relay.Seats, Relay.NoMove, Relay.Seats> {
  private static final int MAX_SEATS = 16;

  /** How many may be seated at once. */
  public record Options(int seats) {
    public Options {
      Require.between("seats", seats, 2, MAX_SEATS);
    }
  }

  /** The state, and everyone's view of it. */
  public record Seats(int free) {}

  /** Always refused: players send signals. */
  public record NoMove() {}

  @Override
  public Manifest manifest() {
    return Manifest.open("relay", "Relay", MAX_SEATS)
        .withAbsence(new Absence.Leaves(Duration.ofSeconds(60)))
        .withSignals();
  }

  @Override
  public Options defaults() {
    return new Options(2);
  }

  @Override
  public Step<Seats> start(Options options, int seats, Context context) {
    return next(new Seats(options.seats()));
  }

  @Override
  public Step<Seats> step(Seats seats, Event<NoMove> event, Context context) {
    return switch (event) {
      case Event.Moved<NoMove> _ -> refuse("NO_MOVES");
      case Event.Joined<NoMove> joined when joined.move().isPresent() -> refuse("NO_MOVES");
      case Event.Joined<NoMove> _ ->
          seats.free() == 0 ? refuse("ROOM_FULL") : next(new Seats(seats.free() - 1));
      case Event.Left<NoMove> _ -> next(new Seats(seats.free() + 1));
      default -> next(seats);
    };
  }

  @Override
  public Seats view(Seats seats, Viewer viewer) {
    return seats;
  }

  @Override
  public Status status(Seats seats) {
    return Status.playing(0);
  }

  @Override
  public boolean awaits(int seat, Seats view) {
    return false;
  }
}
