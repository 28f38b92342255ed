package umpire.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.AbsencePart;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.RecordingChannel;

/**
 * A guest or spectator at a {@link Table}, who knows only what the room has sent them. A {@code
 * tries} method returns {@link #OK} or a refusal code. Every other command throws {@link
 * AssertionError} if it is refused.
 *
 * @param <M> the game's move
 * @param <V> its view
 */
public final class Player<M, V> {
  /** The answer to a command that was accepted. */
  public static final String OK = RecordingChannel.OK;

  private static final JsonCodec<Message> MESSAGE_CODEC = JsonCodec.of(Message.class);
  private static final String SEED_HASH_PATTERN =
      "(\"(commitment|transcriptHash)\":\")[0-9a-f]{64}";

  private final TableRoom<?, M, V> room;
  private final FakeClient client;

  Player(TableRoom<?, M, V> room, FakeClient client) {
    this.room = room;
    this.client = client;
  }

  /** Returns the same guest at another table of the same server, with a separate socket. */
  public Player<M, V> at(Table<?, M, V> table) {
    return table.getPlayer(requireGuest());
  }

  /** Returns the guest id. */
  public String id() {
    return requireGuest().id();
  }

  /** Opens a socket, which replaces the current one. */
  public Player<M, V> connects() {
    client.connect();
    return this;
  }

  public Player<M, V> disconnects() {
    client.disconnect();
    return this;
  }

  /** Takes a seat. Creates the room and opens a socket first, if necessary. */
  public Player<M, V> joins() {
    return requireAccepted(triesToJoin(Optional.empty()));
  }

  /** As {@link #joins()}, with a first {@code move} in a game with open seating. */
  public Player<M, V> joins(M move) {
    return requireAccepted(triesToJoin(Optional.of(move)));
  }

  public String triesToJoin(Optional<M> move) {
    return room.join(client, move.map(room.getCodecs().moves()::write));
  }

  /** Joins with a first move that the move type may be unable to represent. */
  public String triesToJoinWithJson(String moveJson) {
    return room.join(client, Optional.of(new RawJson(moveJson)));
  }

  /** Sends {@code move} for the turn that this player last saw. */
  public Player<M, V> plays(M move) {
    return requireAccepted(tries(move));
  }

  public String tries(M move) {
    return prepares(move).send().awaitAnswer();
  }

  /** Sends a move that the move type may be unable to represent. */
  public String triesJson(String moveJson) {
    return prepareMove(new RawJson(moveJson)).send().awaitAnswer();
  }

  /** Binds {@code move} to the turn that this player last saw, without sending it. */
  public PreparedMove prepares(M move) {
    return prepareMove(room.getCodecs().moves().write(move));
  }

  /** Plays the move that the bot of {@code level} chooses. Returns false if it chooses none. */
  public boolean playsLike(String level, Chance chance) {
    Optional<M> move = room.getBot(level).strategy().choose(seat(), view(), chance);
    move.ifPresent(this::plays);
    return move.isPresent();
  }

  public Player<M, V> leaves() {
    return execute(Command.Leave::new);
  }

  public Player<M, V> requestsRematch() {
    return execute(Command.Rematch::new);
  }

  public Player<M, V> chats(String text) {
    return execute(id -> new Command.Chat(id, text));
  }

  /** Sends a signal to the other seats, in a game whose manifest allows signals. */
  public Player<M, V> signals(String event, Optional<String> payloadJson) {
    return execute(id -> new Command.Signal(id, event, payloadJson.map(RawJson::new)));
  }

  /** Starts the match. Host only. */
  public Player<M, V> starts() {
    return execute(Command.Start::new);
  }

  /** Seats a bot of {@code level}. Host only. */
  public Player<M, V> addsBot(String level) {
    return execute(id -> new Command.AddBot(id, Optional.of(level)));
  }

  /** Removes the occupant of {@code seat}. Host only. */
  public Player<M, V> kicks(int seat) {
    return execute(id -> new Command.Kick(id, seat));
  }

  /** Replaces the lobby's options. Fields that the JSON omits get their defaults. Host only. */
  public Player<M, V> configures(String optionsJson) {
    Optional<RawJson> options = Optional.of(new RawJson(optionsJson));
    return execute(id -> new Command.Configure(id, Optional.empty(), options, Optional.empty()));
  }

  /** Runs {@code command} on this player, as in {@code ada.triesTo(Player::starts)}. */
  public String triesTo(Consumer<Player<M, V>> command) {
    try {
      command.accept(this);
      return OK;
    } catch (RefusalError refusal) {
      return refusal.getCode();
    }
  }

  public RoomView room() {
    return RoomView.from(client.getSocket());
  }

  /** Returns the seat number, or throws {@link AssertionError} if this player has no seat. */
  public int seat() {
    return client.getRoom().you().orElseThrow(() -> new AssertionError(this + " has no seat"));
  }

  /** Returns the latest view, parsed from the JSON that the room sent. */
  public V view() {
    return client
        .getMatch()
        .view()
        .map(room.getCodecs().views()::read)
        .orElseThrow(() -> new AssertionError(this + " has no view: " + client.getMatch()));
  }

  /** Returns whether the game waits for this player's move. */
  public boolean isAwaited() {
    return client.getMatch().yourMove();
  }

  /** Requests a frame, and returns the time to the deadline if there is one. */
  public Optional<Duration> timeLeft() {
    return client.fetchFrame().getMatch().timeLeftMs().map(Duration::ofMillis);
  }

  /** Returns the countdown of each offline seat, as of this player's latest frame. */
  public Map<Integer, Duration> absences() {
    return client.getMatch().absences().orElse(List.of()).stream()
        .collect(
            Collectors.toMap(
                AbsencePart::seat, absence -> Duration.ofMillis(absence.timeLeftMs())));
  }

  public boolean isMatchOver() {
    return client.getMatch().outcome().isPresent();
  }

  /** Returns the outcome, or throws {@link AssertionError} if the match is not over. */
  public Outcome outcome() {
    return client
        .getMatch()
        .outcome()
        .orElseThrow(() -> new AssertionError("the match is not over"));
  }

  /** Returns the room's latest finished match, as the replay route shows it to this player. */
  public Replay<V> replay() {
    return room.buildReplay(client.getGuest().map(Guest::id));
  }

  /** Returns the signals that the current socket has received, oldest first. */
  public List<Signal> receivedSignals() {
    return client.getSocket().getMessages().stream()
        .filter(Message.Relayed.class::isInstance)
        .map(Message.Relayed.class::cast)
        .map(sent -> new Signal(sent.seat(), sent.event(), sent.payload().map(RawJson::json)))
        .toList();
  }

  /**
   * Returns every received message as JSON, for comparing two matches. The commitment and the
   * transcript hash are blanked, because they differ whenever the seed does.
   */
  public List<String> observed() {
    return Lists.map(
        client.getMessages(),
        message -> MESSAGE_CODEC.write(message).json().replaceAll(SEED_HASH_PATTERN, "$1"));
  }

  /** Returns the protocol-level client. It uses the engine's types, which are not a stable API. */
  public FakeClient client() {
    return client;
  }

  @Override
  public String toString() {
    return client.getGuest().map(Guest::name).orElse("a spectator");
  }

  private Guest requireGuest() {
    return client
        .getGuest()
        .orElseThrow(() -> new IllegalStateException("a spectator has no guest id"));
  }

  private PreparedMove prepareMove(RawJson move) {
    long turn = client.getMatch().turn();
    return new PreparedMove(client, id -> new Command.Move(id, turn, move));
  }

  private Player<M, V> execute(Function<String, Command> commandFactory) {
    return requireAccepted(client.executeCommand(commandFactory));
  }

  private Player<M, V> requireAccepted(String answer) {
    if (!answer.equals(OK)) {
      throw new RefusalError(this, answer);
    }
    return this;
  }
}
