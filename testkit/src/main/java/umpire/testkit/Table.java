package umpire.testkit;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.engine.match.Events;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.RecordingChannel;

/**
 * One real room on a fake clock and an in-memory store, for scripted tests of a game:
 *
 * <pre>{@code
 * var table = Table.of(new ArenaDuel());
 * var ada = table.seat("Ada");
 * var bo = table.seat("Bo");
 * table.pass(Duration.ofSeconds(3));
 * ada.plays(new Pick(SPECIAL));
 * assertThat(bo.view().fighters().get(0).locked()).isTrue();
 * }</pre>
 *
 * <p>Each call returns once no task is due at the current time. The same calls give the same bytes,
 * ids included.
 *
 * @param <O> the game's options
 * @param <M> its move
 * @param <V> its view
 */
public final class Table<O, M, V> {
  /** The id of the first table's room. */
  public static final String ROOM = "table";

  private final Game<O, ?, M, V> game;
  private final TableGroup group;
  private final FakeServer server;
  private final String roomId;
  private final TableRoom<O, M, V> room;
  private final Map<Guest, Player<M, V>> playersByGuest = new HashMap<>();

  private Table(Game<O, ?, M, V> game, TableGroup group, String roomId) {
    this.game = game;
    this.group = group;
    this.roomId = roomId;
    server = group.getServer();
    room = new TableRoom<>(game, server, roomId);
  }

  /**
   * Returns a table for {@code game}, on a new server that also has {@code otherGames}. The first
   * player to join creates the room.
   */
  public static <O, M, V> Table<O, M, V> of(Game<O, ?, M, V> game, Game<?, ?, ?, ?>... otherGames) {
    var catalog = new GameCatalog(Lists.plus(List.of(otherGames), game));
    return new Table<>(game, new TableGroup(FakeServer.start(catalog)), ROOM);
  }

  /** Returns another room of this game, on the same server. See {@link Player#at}. */
  public Table<O, M, V> another() {
    return new Table<>(game, group, group.nextRoomId());
  }

  /** Returns this game's public world, on the same server. */
  public Table<O, M, V> publicWorld() {
    String gameId = game.manifest().id();
    String worldId =
        server
            .getCatalog()
            .requireGame(gameId)
            .getInfo()
            .publicRoom()
            .orElseThrow(() -> new IllegalStateException(gameId + " has no public world"));
    var world = new Table<>(game, group, worldId);
    world.room.markCreated();
    return world;
  }

  /** Returns the room's id. */
  public String id() {
    return roomId;
  }

  /** Sets the options with which the room will be created. */
  public Table<O, M, V> options(O options) {
    room.setOptions(options);
    return this;
  }

  /** Derives the seeds of the server's later matches from {@code seed}. Ids are unaffected. */
  public Table<O, M, V> seed(long seed) {
    server.setMatchSeed(seed);
    return this;
  }

  /** Returns a new guest who has taken a seat and keeps a socket open. The first is the host. */
  public Player<M, V> seat(String name) {
    return guest(name).joins();
  }

  /** Seats a guest for each of {@code names}. The first starts the match, unless it has started. */
  public List<Player<M, V>> start(String... names) {
    List<Player<M, V>> players = Lists.map(List.of(names), this::seat);
    if (players.getFirst().room().status() == RoomView.Status.LOBBY) {
      players.getFirst().starts();
    }
    return players;
  }

  /** Returns a new guest who has neither connected nor joined. */
  public Player<M, V> guest(String name) {
    return getPlayer(group.addGuest(name));
  }

  /** Returns a connected client with no token. */
  public Player<M, V> spectator() {
    return createPlayer(Optional.empty()).connects();
  }

  /** Advances the clock. Deadlines, bot moves and absence timeouts each occur at their time. */
  public void pass(Duration duration) {
    server.getLoop().advance(duration.toMillis());
  }

  /** Advances the clock with the server stalled, so the next command precedes overdue timers. */
  public void stall(Duration duration) {
    server.getLoop().stall(duration.toMillis());
  }

  /** Runs the tasks that are due, such as {@linkplain PreparedMove#send queued moves}. */
  public void settle() {
    server.runDueTasks();
  }

  /** Closes the room, as an operator can on the admin page. */
  public void closeRoom() {
    server.send(roomId, new RoomRequest.CloseRoom(new RecordingChannel(Optional.empty(), _ -> {})));
    settle();
  }

  /** Kills the server and restarts it after {@code outage}. No player has reconnected yet. */
  public void crash(Duration outage) {
    server.crashAndRestart(outage);
  }

  /**
   * Shuts the server down in order and restarts it at once with only {@code games}. The match
   * continues, is migrated or is {@linkplain RoomView#suspended suspended}. No player has
   * reconnected yet.
   */
  public void deploy(Game<?, ?, ?, ?>... games) {
    server.shutDownAndDeploy(new GameCatalog(List.of(games)));
  }

  /**
   * As {@link #deploy}, but the server is killed, so {@code games} must replay the latest events.
   */
  public void crashAndDeploy(Game<?, ?, ?, ?>... games) {
    server.crashAndDeploy(new GameCatalog(List.of(games)));
  }

  /** Ends the room's suspended match, as {@code umpire cancel-matches} does. */
  public void cancelMatch() {
    server.send(
        roomId, new RoomRequest.CancelMatch(new RecordingChannel(Optional.empty(), _ -> {})));
    settle();
  }

  /** Returns the events of the room's latest finished match, hidden moves included. */
  public List<Event<M>> events() {
    return Lists.map(
        server.getLastFinishedMatch(roomId).getEvents(),
        entry -> Events.mapMove(entry.event(), room.getCodecs().moves()::read));
  }

  /** Returns the number of stored entries in the room's journal. */
  public int journalSize() {
    return server.getStore().getJournal(roomId).size();
  }

  /** Returns the stored results of every room of the server, oldest first. */
  public List<RecordedResult> results() {
    return Lists.map(server.listResults(), RecordedResult::from);
  }

  /** Returns this game's stored ledger, which all rooms of the server share. */
  public Ledger ledger() {
    return new Ledger(server.getStore().getLedger(game.manifest().id()));
  }

  /** Returns whether any room of the server is in memory. */
  public boolean isRoomInMemory() {
    return server.getRoomCount() > 0;
  }

  /** Returns the underlying server. It uses the engine's types, which are not a stable API. */
  public FakeServer server() {
    return server;
  }

  Player<M, V> getPlayer(Guest guest) {
    return playersByGuest.computeIfAbsent(guest, _ -> createPlayer(Optional.of(guest)));
  }

  private Player<M, V> createPlayer(Optional<Guest> guest) {
    return new Player<>(room, group.createClient(roomId, guest));
  }
}
