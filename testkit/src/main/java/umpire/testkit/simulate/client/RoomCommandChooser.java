package umpire.testkit.simulate.client;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import umpire.api.Absence;
import umpire.api.Chance;
import umpire.engine.journal.JournalEntry;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.Trace;

/** Chooses the commands of one player, other than moves, that carry out a {@link RoomPlan}. */
final class RoomCommandChooser {
  /** The limit on a client's attempts at a command that the room may always refuse. */
  private static final int MAX_ATTEMPTS = 3;

  private final GameUnderTest<?, ?, ?, ?> game;
  private final Trace trace;
  private final Chance chance;
  private final RoomPlan plan;
  private final CommandFactory commands;
  private int kickAttemptCount;
  private int rejoinAttemptCount;
  private boolean sentWhileSuspended;
  private boolean sentChatAfterKick;

  RoomCommandChooser(
      GameUnderTest<?, ?, ?, ?> game,
      Trace trace,
      Chance chance,
      RoomPlan plan,
      CommandFactory commands) {
    this.game = game;
    this.trace = trace;
    this.chance = chance;
    this.plan = plan;
    this.commands = commands;
  }

  /**
   * Returns the request that creates the room. {@code joinMove} is the move of its creator's join.
   */
  RoomRequest buildCreateRequest(ClientChannel channel, Optional<RawJson> joinMove) {
    String gameId = game.getManifest().id();
    return plan.ratedPlayers().isEmpty()
        ? new RoomRequest.Create(
            channel,
            new NewRoom(gameId, Optional.of(plan.options()), joinMove, Optional.of("make")))
        : new RoomRequest.CreateRated(channel, gameId, plan.ratedPlayers());
  }

  /**
   * Returns whether a seated player has a command to send even if the match does not await them.
   */
  boolean hasCommand(RoomPart room) {
    return room.suspended() || needsChat(room) || needsRematch(room) || needsKick(room);
  }

  /**
   * Returns the next command, or empty if the player should move or wait.
   *
   * @param leaving whether the player gives up their seat, and takes no other
   * @param joinMove supplies the move of a join
   */
  Optional<Command> chooseCommand(
      RoomPart room, boolean leaving, Supplier<Optional<RawJson>> joinMove) {
    boolean isFirstCommand = !sentWhileSuspended;
    sentWhileSuspended = room.suspended();
    if (room.suspended()) {
      // One command for each suspension shows whether the room refuses them.
      return isFirstCommand ? Optional.of(commands.createChat()) : Optional.empty();
    } else if (room.you().isEmpty()) {
      return !leaving && tryAcquireJoinAttempt(room)
          ? Optional.of(new Command.Join(commands.nextId(), joinMove.get()))
          : Optional.empty();
    } else if (leaving) {
      return room.status() == RoomStatus.ENDED
          ? Optional.empty()
          : Optional.of(new Command.Leave(commands.nextId()));
    }
    return chooseSeatedCommand(room);
  }

  private Optional<Command> chooseSeatedCommand(RoomPart room) {
    boolean isHost = room.you().equals(room.host());
    long botCount = room.seats().stream().filter(SeatPart::bot).count();
    if (needsChat(room)) {
      sentChatAfterKick = true;
      return Optional.of(commands.createChat());
    } else if (needsRematch(room)) {
      return Optional.of(new Command.Rematch(commands.nextId()));
    } else if (needsKick(room)) {
      kickAttemptCount++;
      return Optional.of(new Command.Kick(commands.nextId(), chance.pick(listOpponentSeats(room))));
    } else if (isHost && isSeatingOpen(room) && botCount < plan.botCount()) {
      String level = chance.pick(game.getDefinition().getInfo().bots());
      return Optional.of(new Command.AddBot(commands.nextId(), Optional.of(level)));
    }
    return isHost
            && room.status() == RoomStatus.LOBBY
            && room.seats().size() >= plan.seatCount()
            && room.seats().stream().allMatch(SeatPart::online)
        ? Optional.of(new Command.Start(commands.nextId()))
        : Optional.empty();
  }

  private boolean tryAcquireJoinAttempt(RoomPart room) {
    return room.kicked()
        ? rejoinAttemptCount++ < MAX_ATTEMPTS
        : isSeatingOpen(room) && room.seats().size() < game.getManifest().maxSeats();
  }

  private boolean isSeatingOpen(RoomPart room) {
    return room.status() == (game.hasLobby() ? RoomStatus.LOBBY : RoomStatus.PLAYING);
  }

  /** A line after a kick shows whether the kicked player can still read the chat. */
  private boolean needsChat(RoomPart room) {
    return plan.kickOffset().isPresent() && !sentChatAfterKick && hasKick(room);
  }

  private boolean needsRematch(RoomPart room) {
    return room.status() == RoomStatus.ENDED
        && room.seats().size() == plan.seatCount()
        && room.seats().stream().noneMatch(seat -> isOwnSeat(room, seat) && seat.rematch())
        && trace.countEntries(room.id(), JournalEntry.MatchStarted.class) < plan.matchCount();
  }

  private boolean needsKick(RoomPart room) {
    boolean isAllowed =
        game.hasLobby()
            ? room.status() != RoomStatus.PLAYING
                || game.getManifest().absence() instanceof Absence.Replaced
            : room.status() == RoomStatus.PLAYING;
    return isAllowed
        && plan.kickOffset()
            .filter(offset ->
                room.status() == RoomStatus.ENDED || offset <= trace.getJournalSize(room.id()))
            .isPresent()
        && room.you().equals(room.host())
        && !room.actingHost()
        && kickAttemptCount < MAX_ATTEMPTS
        && !listOpponentSeats(room).isEmpty()
        && !hasKick(room);
  }

  private boolean hasKick(RoomPart room) {
    return trace.countEntries(room.id(), JournalEntry.Kicked.class) > 0;
  }

  /** Lists the seats of the other human players. */
  private static List<Integer> listOpponentSeats(RoomPart room) {
    return room.seats().stream()
        .filter(seat -> !seat.bot() && !isOwnSeat(room, seat))
        .map(SeatPart::seat)
        .toList();
  }

  private static boolean isOwnSeat(RoomPart room, SeatPart seat) {
    return room.you().equals(Optional.of(seat.seat()));
  }
}
