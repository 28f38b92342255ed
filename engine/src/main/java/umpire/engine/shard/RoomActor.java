package umpire.engine.shard;

import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.monitor.RoomScope;
import umpire.engine.monitor.RulesMonitor;
import umpire.engine.room.Room;
import umpire.engine.room.RoomOutput;
import umpire.engine.room.RoomSummary;
import umpire.engine.room.broadcast.OutboundMessage;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomExecutor;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;

/**
 * Runs one loaded {@link Room} on its shard's event loop. It owns the room's timer, and unloads the
 * room when it is idle or its memory may differ from the store.
 */
final class RoomActor implements GroupCommitter.Participant, RoomExecutor {
  private static final Logger LOG = LoggerFactory.getLogger(RoomActor.class);

  private final String roomId;
  private final RoomScope scope;
  private final Shard shard;
  private final EventLoop loop;
  private final GroupCommitter committer;
  private final Room room;
  private boolean loaded = true;
  private long timerWakeTime = RoomClock.NEVER;
  private Runnable cancelTimer = () -> {};

  RoomActor(
      RoomScope scope,
      Shard shard,
      EventLoop loop,
      GroupCommitter committer,
      Function<RoomExecutor, Room> createRoom) {
    this.scope = scope;
    roomId = scope.getRoomId();
    this.shard = shard;
    this.loop = loop;
    this.committer = committer;
    room = RulesMonitor.callInScope(scope, () -> createRoom.apply(this));
  }

  boolean isLoaded() {
    return loaded;
  }

  RoomSummary createSummary() {
    return room.createSummary();
  }

  void receive(RoomRequest request) {
    if (!tryRun(() -> room.receive(reclassifyDisconnect(request)))) {
      OutboundMessage.sendUnavailable(request.channel());
    }
  }

  boolean isCheckpointDue() {
    return loaded && room.isCheckpointDue(loop.getActiveTime());
  }

  /** Includes a checkpoint of the room in the next commit. */
  void requestCheckpoint() {
    room.requestCheckpoint();
    committer.markDirty(this);
  }

  /** Processes the deadlines and timers that are due. */
  void processTimers() {
    tryRun(() -> room.process(() -> Decision.none()));
  }

  @Override
  public void execute(Supplier<Decision> handler) {
    loop.execute(() -> tryRun(() -> room.process(handler)));
  }

  @Override
  public RoomOutput flush() {
    try {
      if (loaded) {
        RoomOutput output = RulesMonitor.callInScope(scope, room::flush);
        updateTimer();
        return output;
      }
    } catch (Throwable e) {
      handleFailure(e);
    }
    return RoomOutput.EMPTY;
  }

  @Override
  public void onCommitted() {
    if (loaded && room.isIdle()) {
      unload();
    }
  }

  @Override
  public void onCommitFailed() {
    if (loaded) {
      unload();
      room.disconnectAll();
      shard.scheduleRecovery(roomId);
    }
  }

  /** Returns false if the room is unloaded or stopped, or if {@code action} throws. */
  private boolean tryRun(Runnable action) {
    if (!loaded || shard.isStopped()) {
      return false;
    }
    try {
      RulesMonitor.runInScope(scope, action);
      committer.markDirty(this);
      return true;
    } catch (Throwable e) {
      handleFailure(e);
      return false;
    }
  }

  /** A client that timed out during the server's stall gets time to reconnect, as at a restart. */
  private RoomRequest reclassifyDisconnect(RoomRequest request) {
    return request instanceof RoomRequest.ChannelEnd && loop.hasRecentStall()
        ? new RoomRequest.ChannelLost(request.channel())
        : request;
  }

  /** A timer that is now too early is left to fire, so most moves do not reschedule it. */
  private void updateTimer() {
    long wakeTime = room.getNextWakeTime();
    if (wakeTime < timerWakeTime) {
      cancelTimer.run();
      timerWakeTime = wakeTime;
      cancelTimer =
          loop.scheduleAtActiveTime(
              wakeTime,
              () -> {
                timerWakeTime = RoomClock.NEVER;
                processTimers();
              });
    }
  }

  private void handleFailure(Throwable failure) {
    LOG.error("room {} failed, and will be reloaded", roomId, failure);
    onCommitFailed();
  }

  private void unload() {
    loaded = false;
    cancelTimer.run();
    shard.removeRoom(roomId);
  }
}
