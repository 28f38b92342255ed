package umpire.engine.shard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.match.GameCatalog;
import umpire.engine.monitor.RoomScope;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.queue.MatchmakingQueues;
import umpire.engine.replay.Suspension;
import umpire.engine.room.Room;
import umpire.engine.room.RoomFactory;
import umpire.engine.room.RoomSummary;
import umpire.engine.room.broadcast.OutboundMessage;
import umpire.engine.room.state.RoomExecutor;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardHandle;
import umpire.engine.spi.ShardRequest;
import umpire.engine.spi.store.Store;

/**
 * The rooms and matchmaking queues of one event loop. It loads a room at its first request, and
 * unloads it when it is idle or its write has failed. Any thread may call the public methods.
 */
public final class Shard implements ShardHandle {
  private static final Logger LOG = LoggerFactory.getLogger(Shard.class);
  private static final long RECOVERY_RETRY_MS = 1000;

  /** Bounds the memory that a missing game's idle matches take, for each version of it. */
  private static final int MAX_LISTED_IDLE_MATCHES = 50_000;

  private final GameCatalog catalog;
  private final SuspendedMatches suspendedMatches;

  private final EventLoop loop;
  private final RoomLoader loader;
  private final RoomFactory roomFactory;
  private final GroupCommitter committer;
  private final MatchmakingQueues queues;
  private final Function<String, RoomScope> createScope;
  private final Map<String, RoomActor> actorsByRoom = new ConcurrentHashMap<>();

  private final CheckpointRotation checkpoints = new CheckpointRotation(actorsByRoom.values());

  /** The requests that wait for each room that is being loaded. */
  private final Map<String, List<RoomRequest>> pendingRequests = new HashMap<>();

  private volatile boolean stopped;

  public Shard(ShardContext context) {
    Store store = context.store();
    loop = context.loop();
    catalog = context.catalog();
    suspendedMatches = context.suspendedMatches();
    loader = new RoomLoader(store.rooms(), store.guests(), store.inventories());
    roomFactory =
        new RoomFactory(
            context.catalog(),
            loop,
            store.inventories(),
            context.router(),
            context.random(),
            context.seeds(),
            context.botExecutor(),
            context.metrics());
    committer =
        new GroupCommitter(
            loop, store.rooms(), context.lease(), context.minCommitIntervalMs(), context.metrics());
    queues = new MatchmakingQueues(loop, context.router(), context.random());
    createScope = roomId -> new BlockingCodeRecorder(roomId, store.rooms(), context.catalog());
  }

  @Override
  public void send(String targetId, ShardRequest request) {
    loop.execute(() -> routeRequest(targetId, request));
  }

  /**
   * Loads a live room, so that its clock runs with no client connected. Retries until it succeeds.
   */
  public void recoverRoom(String roomId) {
    loop.execute(() -> {
      if (stopped || actorsByRoom.containsKey(roomId)) {
        return;
      }
      if (pendingRequests.containsKey(roomId)) {
        scheduleRecovery(roomId);
      } else {
        loadRoom(roomId, true);
      }
    });
  }

  /**
   * Reports the unfinished matches that no installed game can continue, among the rooms that {@code
   * ownsRoom} accepts and that are not live, without loading them.
   */
  @SuppressWarnings(
      "FutureReturnValueIgnored") // After a failure, each is reported when it is loaded.
  public void reportIdleSuspensions(Predicate<String> ownsRoom) {
    loader
        .rooms()
        .listIdleMatches(
            stored -> catalog.findRoute(stored.game(), stored.version()).isEmpty(),
            MAX_LISTED_IDLE_MATCHES)
        .thenAcceptAsync(
            roomsByVersion ->
                roomsByVersion.forEach((stored, roomIds) -> {
                  Suspension suspension = Suspension.ofMissingRoute(catalog, stored);
                  roomIds.stream()
                      .filter(roomId -> !stopped && ownsRoom.test(roomId))
                      .forEach(roomId ->
                          suspendedMatches.addRoom(this, roomId, suspension, Optional.empty()));
                }),
            loop);
  }

  /**
   * Checkpoints up to {@code maxCount} of the running matches that have changed since their last
   * checkpoint.
   */
  public void checkpointMatches(int maxCount) {
    loop.execute(() -> checkpoints.requestCheckpoints(stopped ? 0 : maxCount));
  }

  /** Stops all processing at once, so the store keeps each room as its players last saw it. */
  public void stop() {
    stopped = true;
  }

  @Override
  public CompletableFuture<Void> drain() {
    var drained = new CompletableFuture<Void>();
    loop.execute(() -> {
      stop();
      suspendedMatches.removeShard(this);
      actorsByRoom.values().forEach(RoomActor::requestCheckpoint);
      committer.runWhenIdle(() -> drained.complete(null));
    });
    return drained;
  }

  /** Returns the number of loaded rooms. */
  public int getRoomCount() {
    return actorsByRoom.size();
  }

  /** Lists the loaded rooms. */
  public CompletableFuture<List<RoomSummary>> listRooms() {
    return CompletableFuture.supplyAsync(
        () -> actorsByRoom.values().stream().map(RoomActor::createSummary).toList(), loop);
  }

  boolean isStopped() {
    return stopped;
  }

  void removeRoom(String roomId) {
    actorsByRoom.remove(roomId);
  }

  void scheduleRecovery(String roomId) {
    loop.schedule(RECOVERY_RETRY_MS, () -> recoverRoom(roomId));
  }

  private void routeRequest(String targetId, ShardRequest request) {
    if (stopped) {
      OutboundMessage.sendUnavailable(request.channel());
    } else if (request instanceof RoomRequest roomRequest
        && !MatchmakingQueues.isQueueId(targetId)) {
      routeToRoom(targetId, roomRequest);
    } else {
      queues.receive(targetId, request);
    }
  }

  private void routeToRoom(String roomId, RoomRequest request) {
    RoomActor actor = actorsByRoom.get(roomId);
    if (actor != null) {
      actor.receive(request);
      if (request instanceof RoomRequest.CancelMatch || request instanceof RoomRequest.CloseRoom) {
        // If the write fails, the room is loaded and reported again.
        suspendedMatches.removeRoom(roomId);
      }
    } else if (request instanceof RoomRequest.Create create && create.room().id().isEmpty()) {
      // Without an idempotency key the room id is random, so the store cannot have it.
      createRoom(roomId, request);
    } else if (pendingRequests.containsKey(roomId)) {
      pendingRequests.get(roomId).add(request);
    } else if (request instanceof RoomRequest.Notification) {
      OutboundMessage.send(request.channel(), Message.Frame.EMPTY);
    } else if (!(request instanceof RoomRequest.FollowUp)) {
      loadRoom(roomId, false).add(request);
    }
  }

  /** Starts to load a room, and returns the list of requests that wait for it. */
  @SuppressWarnings("FutureReturnValueIgnored") // The callback handles success and failure.
  private List<RoomRequest> loadRoom(String roomId, boolean retryOnFailure) {
    var requests = new ArrayList<RoomRequest>();
    pendingRequests.put(roomId, requests);
    loader
        .loadRoom(roomId)
        .whenCompleteAsync(
            (loaded, failure) -> {
              pendingRequests.remove(roomId);
              if (failure == null && loaded.isEmpty()) {
                requests.forEach(request -> routeToUnstoredRoom(roomId, request));
              } else if (failure == null && tryRestoreRoom(roomId, loaded.get())) {
                requests.forEach(request -> routeRequest(roomId, request));
              } else {
                requests.forEach(request -> OutboundMessage.sendUnavailable(request.channel()));
                if (failure != null && retryOnFailure) {
                  scheduleRecovery(roomId);
                }
              }
            },
            loop);
    return requests;
  }

  private boolean tryRestoreRoom(String roomId, LoadedRoom loaded) {
    try {
      RoomActor actor = addActor(roomId, executor -> restoreRoom(roomId, loaded, executor));
      actor.processTimers();
      return actor.isLoaded();
    } catch (Throwable e) {
      LOG.error("room {} cannot be restored from the store", roomId, e);
      return false;
    }
  }

  private Room restoreRoom(String roomId, LoadedRoom loaded, RoomExecutor executor) {
    Room room = roomFactory.restoreRoom(roomId, loaded, executor);
    room.findSuspension()
        .ifPresentOrElse(
            failure ->
                suspendedMatches.addRoom(
                    this, roomId, failure.getSuspension(), Optional.ofNullable(failure.getCause())),
            () -> suspendedMatches.removeRoom(roomId));
    return room;
  }

  /** An earlier pending request may have created the room since the store was read. */
  private void routeToUnstoredRoom(String roomId, RoomRequest request) {
    if (actorsByRoom.containsKey(roomId) || request instanceof RoomRequest.Notification) {
      routeRequest(roomId, request);
    } else {
      createRoom(roomId, request);
    }
  }

  private void createRoom(String roomId, RoomRequest request) {
    try {
      addActor(roomId, executor -> roomFactory.createRoom(roomId, request, executor))
          .receive(request);
    } catch (Refusal refusal) {
      OutboundMessage.send(request.channel(), refusal.toFinalFailure());
    } catch (Throwable e) {
      LOG.error("room {} cannot be created", roomId, e);
      OutboundMessage.sendUnavailable(request.channel());
    }
  }

  private RoomActor addActor(String roomId, Function<RoomExecutor, Room> createRoom) {
    var actor = new RoomActor(createScope.apply(roomId), this, loop, committer, createRoom);
    actorsByRoom.put(roomId, actor);
    return actor;
  }
}
