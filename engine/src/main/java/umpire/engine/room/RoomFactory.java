package umpire.engine.room;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Seed;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.broadcast.Broadcaster;
import umpire.engine.room.broadcast.Subscribers;
import umpire.engine.room.broadcast.ViewCache;
import umpire.engine.room.command.CommandHandler;
import umpire.engine.room.command.JoinHandler;
import umpire.engine.room.command.RequestDispatcher;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.inventory.InventoryLoader;
import umpire.engine.room.member.AbsenceEnforcer;
import umpire.engine.room.member.DepartureHandler;
import umpire.engine.room.member.PresenceTracker;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.play.BotScheduler;
import umpire.engine.room.play.MatchRecovery;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomExecutor;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.StateWriter;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.store.InventoryRepository;

/**
 * Creates and restores the rooms of one shard, and gives each handler its dependencies.
 *
 * @param random the source of room codes and match ids
 * @param seeds the source of match seeds
 * @param botExecutor runs bots' strategies
 */
public record RoomFactory(
    GameCatalog catalog,
    EventLoop loop,
    InventoryRepository inventories,
    RoomRouter router,
    RandomGenerator random,
    Supplier<Seed> seeds,
    Executor botExecutor,
    EngineMetrics metrics) {

  /**
   * Creates the room that {@code request} asks for, or the public world whose id is {@code roomId}.
   * The room has not yet received the request.
   *
   * @throws Refusal if the request creates no room, or is invalid; nothing is then stored
   */
  public Room createRoom(String roomId, RoomRequest request, RoomExecutor executor) {
    Function<RoomInitializer, Decision> initialize =
        switch (request) {
          case RoomRequest.Create(ClientChannel channel, NewRoom room) ->
              initializer ->
                  initializer.createHostedRoom(
                      catalog.requireGame(room.game()), channel.guest().orElseThrow().id(), room);
          case RoomRequest.CreateRated(_, String game, List<Guest> players) ->
              initializer -> initializer.createRatedRoom(catalog.requireGame(game), players);
          default -> {
            GameDefinition game = catalog.findByPublicRoom(roomId).orElseThrow(Refusal::noSuchRoom);
            yield initializer -> initializer.createPublicWorld(game);
          }
        };
    return assembleRoom(
        StateWriter.create(roomId, Ids.generateCode(random), catalog, loop), executor, initialize);
  }

  /** Restores a stored room. It gets a new code if another room has taken its expired one. */
  public Room restoreRoom(String roomId, LoadedRoom loaded, RoomExecutor executor) {
    String code = loaded.stored().code().orElseGet(() -> Ids.generateCode(random));
    return assembleRoom(
        StateWriter.restore(roomId, code, catalog, loop, loaded),
        executor,
        initializer -> initializer.recoverRoom(loaded));
  }

  /** Rebuilds the state of a stored room, except for its match, with no means to change it. */
  static RoomState readState(
      String roomId, GameCatalog catalog, EventLoop loop, LoadedRoom loaded) {
    return StateWriter.restore(roomId, "", catalog, loop, loaded).getState();
  }

  private Room assembleRoom(
      StateWriter stateWriter,
      RoomExecutor executor,
      Function<RoomInitializer, Decision> initialize) {
    RoomState state = stateWriter.getState();
    var subscribers = new Subscribers();
    var viewCache = new ViewCache(state);
    var effectApplier = new EffectApplier(state);
    var inventoryLoader = new InventoryLoader(state, effectApplier, inventories, router, executor);
    var matchRunner = new MatchRunner(state, catalog, effectApplier, metrics);
    var matchStarter = new MatchStarter(state, catalog, matchRunner, random, seeds, metrics);
    var departures = new DepartureHandler(state, matchRunner, matchStarter, effectApplier);
    var seatAllocator = new SeatAllocator(state, matchRunner, matchStarter, departures);
    var presence =
        new PresenceTracker(
            state, matchRunner, new AbsenceEnforcer(state, matchRunner, departures));
    var joinHandler = new JoinHandler(state, matchRunner, seatAllocator);
    var commandHandler =
        new CommandHandler(
            state, catalog, matchRunner, matchStarter, seatAllocator, departures, joinHandler);
    var room =
        new Room(
            stateWriter,
            subscribers,
            new Broadcaster(state, subscribers, viewCache),
            new RequestDispatcher(
                state,
                subscribers,
                presence,
                seatAllocator,
                departures,
                commandHandler,
                joinHandler,
                inventoryLoader),
            matchRunner,
            matchStarter,
            presence,
            new BotScheduler(state, matchRunner, viewCache, botExecutor, executor),
            inventoryLoader);
    room.apply(
        initialize.apply(
            new RoomInitializer(
                state,
                new MatchRecovery(state, catalog, matchRunner, effectApplier),
                matchStarter,
                seatAllocator,
                presence,
                joinHandler)));
    return room;
  }
}
