package umpire.engine.room.command;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import umpire.api.Manifest;
import umpire.api.Seating;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.member.DepartureHandler;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/**
 * Decides the commands that only the host may send. A {@code parse} method validates the payload,
 * and returns a handler that makes the other checks.
 */
final class HostCommandHandler {
  private final RoomState state;
  private final SeatMap seats;
  private final GameCatalog catalog;
  private final MatchRunner matchRunner;
  private final MatchStarter matchStarter;
  private final SeatAllocator seatAllocator;
  private final DepartureHandler departures;

  HostCommandHandler(
      RoomState state,
      GameCatalog catalog,
      MatchRunner matchRunner,
      MatchStarter matchStarter,
      SeatAllocator seatAllocator,
      DepartureHandler departures) {
    this.state = state;
    this.catalog = catalog;
    this.matchRunner = matchRunner;
    this.matchStarter = matchStarter;
    this.seatAllocator = seatAllocator;
    this.departures = departures;
    seats = state.getSeats();
  }

  Decision startMatch() {
    StatusChecks.requireLobby(state, "start");
    return matchStarter.startMatch(state.getSettings());
  }

  Supplier<Decision> parseConfigure(Command.Configure command) {
    JournalEntry.Configured current = state.getSettings();
    boolean locked = command.locked().orElse(current.locked());
    if (command.game().isEmpty() && command.options().isEmpty()) {
      return () ->
          state.decideSettings(
              new JournalEntry.Configured(current.game(), current.options(), locked));
    }
    String gameId = command.game().orElse(current.game());
    GameDefinition game = catalog.requireGame(gameId);
    boolean sameGame = gameId.equals(current.game());
    RawJson options =
        sameGame && command.options().isEmpty()
            ? current.options()
            : game.parseOptions(command.options());
    var settings = new JournalEntry.Configured(gameId, options, locked);
    return () -> {
      StatusChecks.requireLobby(state, "configure with game or options");
      return sameGame ? state.decideSettings(settings) : switchGame(game, settings);
    };
  }

  Supplier<Decision> parseAddBot(Command.AddBot command) {
    List<String> levels = state.requireGame().getInfo().bots();
    Refusal.throwUnless(!levels.isEmpty(), Refusal.BAD_REQUEST, "this game has no bots");
    String level = command.level().orElse(levels.getFirst());
    Refusal.throwUnless(
        levels.contains(level),
        Refusal.BAD_REQUEST,
        "level must be one of: " + String.join(", ", levels));
    return () -> seatAllocator.seatBot(level);
  }

  /** An acting host may free the seat of a member of longer standing, but cannot bar them. */
  Decision kickOccupant(Command.Kick command) {
    int seat =
        command
            .player()
            .map(target ->
                seats
                    .findSeat(target)
                    .orElseThrow(
                        () -> new Refusal(Refusal.BAD_REQUEST, "player has no seat in this room")))
            .orElse(command.seat());
    Refusal.throwUnless(
        seats.getOccupants().containsKey(seat), Refusal.BAD_REQUEST, "seat is empty");
    Refusal.throwUnless(
        !state.findHostSeat().equals(Optional.of(seat)),
        Refusal.BAD_REQUEST,
        "seat is your own; leave instead");
    Optional<String> player = seats.findPlayer(seat);
    boolean playing = state.getStatus() == RoomStatus.PLAYING;
    if (state.getPolicy().hasLobby()) {
      Refusal.throwUnless(
          !playing || (player.isPresent() && departures.findReplacementBot(seat).isPresent()),
          Refusal.WRONG_STATUS,
          "kick during a match requires a person whom a bot can replace");
    } else {
      Refusal.throwUnless(
          playing, Refusal.WRONG_STATUS, "kick with open seating requires status playing");
    }
    Refusal.throwUnless(
        !playing || seat >= state.requireGame().getResidentBots().size(),
        Refusal.FORBIDDEN,
        "seat holds a resident bot, which cannot be kicked");
    Decision settled =
        matchRunner.requireSettled(
            seat, Refusal.WRONG_STATUS, "seat has something to settle first");
    if (player.isEmpty()) {
      return settled.then(() -> departures.removeOccupant(seat));
    }
    return seats.getPerson(seat).since()
            < seats.getPerson(state.findHostSeat().orElseThrow()).since()
        ? settled.then(() -> departures.displacePerson(seat))
        : settled
            .and(new Decision.Append(new JournalEntry.Kicked(player.get())))
            .then(() -> departures.removeOccupant(seat));
  }

  Decision reopenLobby() {
    StatusChecks.requireEndedWithLobby(state, "lobby");
    return new Decision.Append(new JournalEntry.Reopened())
        .and(Decision.forEach(seats.listPeople(), this::clearRematchRequest));
  }

  private Decision clearRematchRequest(Person person) {
    return seats.decideOccupant(
        seats.findSeat(person.player()).orElseThrow(), person.withRematch(false));
  }

  /**
   * Keeps the occupants, resets each member's win count, and gives each bot a level of {@code
   * game}.
   */
  private Decision switchGame(GameDefinition game, JournalEntry.Configured settings) {
    Manifest manifest = game.getManifest();
    List<String> levels = game.getInfo().bots();
    Refusal.throwUnless(
        manifest.world().isEmpty() && game.getEconomy().isEmpty(),
        Refusal.WRONG_STATUS,
        manifest.name() + " needs a room of its own");
    Refusal.throwUnless(
        seats.size() <= manifest.maxSeats(),
        Refusal.ROOM_FULL,
        manifest.name() + " has only " + manifest.maxSeats() + " seats");
    Refusal.throwUnless(
        seats.listPeople().size() == seats.size() || !levels.isEmpty(),
        Refusal.WRONG_STATUS,
        manifest.name() + " has no bots; remove them first");
    Decision switched =
        manifest.seating() == Seating.OPEN
            ? matchStarter.startMatch(settings)
            : state.decideSettings(settings);
    return switched
        .then(() ->
            Decision.forEach(seats.getOccupants().keySet(), seat -> resetOccupant(seat, levels)))
        .and(
            Decision.forEach(
                List.copyOf(state.getFormerOccupants().getDisplaced()),
                member -> new Decision.Append(new JournalEntry.Displaced(member.withWins(0)))));
  }

  private Decision resetOccupant(int seat, List<String> botLevels) {
    Occupant occupant = requireNonNull(seats.getOccupants().get(seat));
    return seats.decideOccupant(
        seat,
        occupant instanceof Occupant.Bot bot && !botLevels.contains(bot.level())
            ? new Occupant.Bot(botLevels.getFirst(), 0, bot.number())
            : occupant.withWins(0));
  }
}
