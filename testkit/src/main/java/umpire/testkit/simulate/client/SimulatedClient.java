package umpire.testkit.simulate.client;

import java.util.List;
import java.util.Optional;
import umpire.api.Chance;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.RecordingChannel;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.FaultType;
import umpire.testkit.simulate.trace.Trace;

/** A player or a spectator, whose moves depend only on the frames that its room has sent it. */
public final class SimulatedClient {
  /** Commands arrive at multiples of this interval, so that those of different clients race. */
  public static final int TICK_MS = 250;

  /** After this many refusals, the client sends nothing until its match state changes. */
  private static final int MAX_REFUSALS = 500;

  private static final long DEFAULT_TIME_LEFT_MS = 10_000;

  private final GameUnderTest<?, ?, ?, ?> game;
  private final EventLoop loop;
  private final Trace trace;
  private final Chance chance;
  private final Optional<Guest> guest;

  private final MoveChooser<?, ?, ?, ?> moveChooser;
  private final CommandFactory commands;
  private final RoomCommandChooser roomCommandChooser;
  private final ClientConnection connection;
  private final CommandSender sender;
  private Optional<MatchPart> latestMatch = Optional.empty();

  private Optional<String> latestMatchId = Optional.empty();
  private long matchChangedAt;
  private int refusalCount;

  private boolean actionScheduled;
  private boolean leaving;

  /** Creates a disconnected client, which is a spectator if {@code guest} is empty. */
  public SimulatedClient(
      GameUnderTest<?, ?, ?, ?> game,
      FakeServer server,
      Trace trace,
      Chance chance,
      Optional<Guest> guest,
      RoomPlan plan,
      MoveChooser<?, ?, ?, ?> moveChooser) {
    this.game = game;
    this.trace = trace;
    this.chance = chance;
    this.guest = guest;

    this.moveChooser = moveChooser;
    loop = server.getLoop();
    commands = new CommandFactory(guest.map(Guest::id).orElse(""));
    roomCommandChooser = new RoomCommandChooser(game, trace, chance, plan, commands);
    int latencyMs = chance.between(1, 100);
    connection = new ClientConnection(server, trace, guest, latencyMs, new ConnectionHandler());
    sender =
        new CommandSender(connection, commands, chance, this::chooseMoveCommand, this::recordFault);
  }

  /** Connects to {@code roomId}, and creates it if necessary. Ignored after {@link #leaveRoom}. */
  public void switchRoom(String roomId) {
    if (!leaving) {
      connection.switchRoom(
          roomId, game.getVersions().original().findByPublicRoom(roomId).isPresent());
    }
  }

  /** Makes the client give up its seat at its next action, and never join again. */
  public void leaveRoom() {
    leaving = true;
    recordDeparture();
    refusalCount = 0;
    updateAndScheduleAction();
  }

  /**
   * Drops the connection, and reconnects after {@code reconnectDelayMs}.
   *
   * @param detectionDelayMs the time until the server detects the drop
   */
  public void dropConnection(long detectionDelayMs, long reconnectDelayMs) {
    connection.dropAndReconnect(detectionDelayMs, reconnectDelayMs);
  }

  public void addCommandFault(CommandFault fault) {
    sender.addFault(fault);
  }

  /**
   * Sends a random move, in or out of turn. Does nothing unless the client is seated in a match.
   */
  public void sendRandomMove() {
    if (isSeated() && latestMatch.isPresent()) {
      recordFault(FaultType.RANDOM_MOVE, "sends a random move");
      connection.sendOnSecondChannel(createMoveCommand(moveChooser.generateRandomMove()));
    }
  }

  /**
   * Sends {@code commandCount} chat lines and moves at once, and disconnects before the replies, so
   * that all are resent. The client must be seated.
   */
  public void sendBurst(int commandCount) {
    sender.sendBurst(commandCount);
  }

  /** Records that the client may give up its seat of its own accord. */
  public void recordDeparture() {
    guest.map(Guest::id).ifPresent(trace::recordDeparture);
  }

  /** Records a fault in the trace. {@code action} is the text that follows the client's name. */
  public void recordFault(FaultType type, String action) {
    trace.recordFault(type, List.of(getRoomId()), this + " " + action);
  }

  public String getRoomId() {
    return connection.getRoomId();
  }

  public boolean isConnected() {
    return connection.findReceivedState().isPresent();
  }

  public boolean isSeated() {
    return findSeat().isPresent();
  }

  /** Returns whether the latest match state has {@code yourMove} set. */
  public boolean isAwaited() {
    return latestMatch.filter(MatchPart::yourMove).isPresent();
  }

  /** Describes the client's request that has no reply yet, if there is one. */
  public Optional<String> describePendingRequest() {
    return connection.describePendingRequest();
  }

  @Override
  public String toString() {
    return guest.map(Guest::name).orElse("the spectator")
        + findSeat().map(seat -> " (seat " + seat + ")").orElse("");
  }

  private Optional<RoomPart> findRoom() {
    return connection.findReceivedState().map(RecordingChannel::getRoom);
  }

  private Optional<Integer> findSeat() {
    return findRoom().flatMap(RoomPart::you);
  }

  private void updateAndScheduleAction() {
    Optional<MatchPart> match =
        connection
            .findReceivedState()
            .filter(received -> received.getRoom().status() != RoomStatus.LOBBY)
            .map(RecordingChannel::getMatch);
    if (!match.equals(latestMatch)) {
      latestMatch = match;
      matchChangedAt = loop.now();
      refusalCount = 0;
    }
    boolean waitingForTurn =
        latestMatch.isPresent()
            && isSeated()
            && !isAwaited()
            && !leaving
            && !game.isWorld()
            && game.hasLobby()
            && findRoom().filter(roomCommandChooser::hasCommand).isEmpty();
    if (guest.isPresent() && !actionScheduled && !waitingForTurn && refusalCount < MAX_REFUSALS) {
      actionScheduled = true;
      loop.schedule(chooseActionDelayMs(), this::performAction);
    }
  }

  private long chooseActionDelayMs() {
    long earliestArrival = loop.now() + connection.getLatencyMs();
    if (isAwaited() && !game.isWorld() && sender.tryTakeFault(CommandFault.DELAY_UNTIL_DEADLINE)) {
      recordFault(FaultType.MOVE_AT_DEADLINE, "delays a move until the deadline");
      long deadline =
          matchChangedAt + latestMatch.orElseThrow().timeLeftMs().orElse(DEFAULT_TIME_LEFT_MS);
      return Math.max(1, deadline + chance.between(-1, 1) - earliestArrival);
    }
    return refusalCount > 0 && !game.isWorld()
        ? 1
        : (long) TICK_MS * chance.between(1, 4) - earliestArrival % TICK_MS;
  }

  private void performAction() {
    actionScheduled = false;
    if (!connection.hasPendingCommand()) {
      findRoom().flatMap(this::chooseCommand).ifPresent(sender::sendWithFaults);
    }
  }

  private Optional<Command> chooseCommand(RoomPart room) {
    return roomCommandChooser
        .chooseCommand(room, leaving, this::chooseJoinMove)
        .or(this::chooseMoveCommand);
  }

  /** When a rematch has started, sends the client's last move again, with a new id. */
  private void sendStaleMoveIfRematch() {
    Optional<String> matchId = findRoom().flatMap(RoomPart::matchId);
    if (game.hasLobby() && !matchId.equals(latestMatchId)) {
      latestMatchId = matchId;
      sender.sendStaleMove();
    }
  }

  private Optional<Command> chooseMoveCommand() {
    Optional<MatchPart> liveMatch = latestMatch.filter(match -> match.outcome().isEmpty());
    return findSeat()
        .flatMap(seat -> liveMatch.flatMap(match -> moveChooser.chooseMove(seat, match)))
        .map(this::createMoveCommand);
  }

  /** No manifest field says whether a join needs a move, so each refusal toggles sending one. */
  private Optional<RawJson> chooseJoinMove() {
    return game.hasLobby() || refusalCount % 2 == 0
        ? Optional.empty()
        : Optional.of(moveChooser.chooseJoinMove());
  }

  private Command createMoveCommand(RawJson move) {
    return commands.createMove(latestMatch.orElseThrow().turn(), move);
  }

  private final class ConnectionHandler implements ClientConnection.Handler {
    @Override
    public Optional<RoomRequest> buildCreateRequest(ClientChannel channel) {
      return guest
          .filter(_ -> refusalCount < MAX_REFUSALS)
          .map(_ -> roomCommandChooser.buildCreateRequest(channel, chooseJoinMove()));
    }

    @Override
    public void onRefusal(String code) {
      // A player who is expected to reconnect is shown as online, so the host can only retry.
      refusalCount += code.equals(Refusal.PLAYERS_OFFLINE) ? 0 : 1;
      trace.addAnnotation(getRoomId(), SimulatedClient.this + " is refused: " + code);
    }

    @Override
    public void onMessage() {
      sendStaleMoveIfRematch();
      updateAndScheduleAction();
    }
  }
}
