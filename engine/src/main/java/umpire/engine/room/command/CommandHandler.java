package umpire.engine.room.command;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Match;
import umpire.engine.match.ParsedMove;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.member.DepartureHandler;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.CommandDeduplicator;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/**
 * Validates each {@link Command} and decides its effect. A new command is one more case of {@link
 * #parseCommand}. Checks run in this order: resend, payload, sender, room status, turn, rules.
 */
public final class CommandHandler {
  private final RoomState state;
  private final MatchRunner matchRunner;
  private final MatchStarter matchStarter;
  private final SeatAllocator seatAllocator;
  private final DepartureHandler departures;
  private final JoinHandler joinHandler;
  private final GameCatalog catalog;

  /** Signals are not stored, and must not evict stored commands from the room's deduplicator. */
  private @Nullable CommandDeduplicator forwardedSignals;

  public CommandHandler(
      RoomState state,
      GameCatalog catalog,
      MatchRunner matchRunner,
      MatchStarter matchStarter,
      SeatAllocator seatAllocator,
      DepartureHandler departures,
      JoinHandler joinHandler) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.matchStarter = matchStarter;
    this.seatAllocator = seatAllocator;
    this.departures = departures;
    this.joinHandler = joinHandler;
    this.catalog = catalog;
  }

  /**
   * Decides the effect of {@code command}. A resend has none; it is detected before the payload is
   * parsed, because the room may have switched games since.
   *
   * @param inventory the claimed inventory, for a join that needs one
   * @throws Refusal if the command is invalid
   */
  Decision handleCommand(String player, Command command, Optional<PlayerInventory> inventory) {
    if (state.hasAccepted(player, command.id())) {
      return Decision.none();
    }
    Supplier<Decision> handler = parseCommand(player, command, inventory);
    Refusal.throwUnless(!state.isClosed(), Refusal.NOT_FOUND, "the room has closed");
    Decision decision = handler.get();
    return command instanceof Command.Signal
        ? decision
        : decision.and(new Decision.Append(new JournalEntry.CommandAccepted(player, command.id())));
  }

  /**
   * Validates the payload of {@code command}, and returns a handler that makes the other checks.
   */
  private Supplier<Decision> parseCommand(
      String player, Command command, Optional<PlayerInventory> inventory) {
    return switch (command) {
      case Command.Move move -> {
        ParsedMove parsed = state.requireGame().parseMove(move.move());
        yield () -> playMove(requireSeat(player), move.turn(), parsed);
      }
      case Command.Join join -> joinHandler.parseJoin(player, join.move(), inventory);
      case Command.Leave _ -> () -> departures.removeOccupant(requireSeat(player));
      case Command.Rematch _ -> () -> requestRematch(requireSeat(player));
      case Command.Chat chat -> () -> postChat(requireSeat(player), player, chat.text());
      case Command.Signal signal -> () -> forwardSignal(requireSeat(player), player, signal);
      case Command.Configure configure ->
          restrictToHost(player, createHostHandler().parseConfigure(configure));
      case Command.AddBot addBot -> restrictToHost(player, createHostHandler().parseAddBot(addBot));
      case Command.Start _ -> restrictToHost(player, createHostHandler()::startMatch);
      case Command.Kick kick ->
          restrictToHost(player, () -> createHostHandler().kickOccupant(kick));
      case Command.Lobby _ -> restrictToHost(player, createHostHandler()::reopenLobby);
    };
  }

  /** It has no state, and most rooms never need it. */
  private HostCommandHandler createHostHandler() {
    return new HostCommandHandler(
        state, catalog, matchRunner, matchStarter, seatAllocator, departures);
  }

  private int requireSeat(String player) {
    return state
        .getSeats()
        .findSeat(player)
        .orElseThrow(() -> new Refusal(Refusal.NOT_SEATED, "you have no seat in this room"));
  }

  private Supplier<Decision> restrictToHost(String player, Supplier<Decision> handler) {
    return () -> {
      Optional<Integer> hostSeat = state.findHostSeat();
      Refusal.throwUnless(
          hostSeat.isPresent() && hostSeat.equals(state.getSeats().findSeat(player)),
          Refusal.NOT_HOST,
          "only the host may send this command");
      return handler.get();
    };
  }

  private Decision playMove(int seat, long turn, ParsedMove move) {
    Match match =
        state
            .findMatch()
            .orElseThrow(() -> new Refusal(Refusal.WRONG_STATUS, "no match is being played"));
    Refusal.throwUnless(
        turn == match.getTurn(), Refusal.STALE_TURN, "turn is not the current turn");
    return matchRunner.submitEvent(new Event.Moved<>(seat, move));
  }

  private Decision requestRematch(int seat) {
    StatusChecks.requireEndedWithLobby(state, "rematch");
    matchStarter.requireMinSeats(state.requireGame());
    SeatMap seats = state.getSeats();
    Person requester = seats.getPerson(seat);
    // The last request starts the match directly, so that its sender gets any refusal.
    return state.isEveryoneOnline()
            && seats.listPeople().stream()
                .allMatch(person -> person.rematch() || person.equals(requester))
        ? matchStarter.startMatch(state.getSettings())
        : seats
            .decideOccupant(seat, requester.withRematch(true))
            .then(matchStarter::startMatchIfReady);
  }

  private Decision postChat(int seat, String player, String text) {
    return new Decision.Attach(
        new SideWrite.ChatMessage(
            state.getNextPosition(), seat, player, text, state.getClock().getEpochTime()));
  }

  private Decision forwardSignal(int seat, String player, Command.Signal signal) {
    Refusal.throwUnless(
        state.requireGame().getManifest().signals(),
        Refusal.WRONG_STATUS,
        "signal requires a relay room");
    SeatMap seats = state.getSeats();
    if (forwardedSignals == null) {
      forwardedSignals = new CommandDeduplicator(seats::isSeated);
    }
    if (forwardedSignals.contains(player, signal.id())) {
      return Decision.none();
    }
    forwardedSignals.add(player, signal.id());
    return new Decision.Forward(
        new Message.Relayed(seat, signal.event(), signal.payload()),
        recipient -> !recipient.equals(player) && seats.isSeated(recipient));
  }
}
