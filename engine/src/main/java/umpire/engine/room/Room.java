package umpire.engine.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.replay.SuspensionException;
import umpire.engine.room.broadcast.Broadcaster;
import umpire.engine.room.broadcast.OutboundMessage;
import umpire.engine.room.broadcast.Subscribers;
import umpire.engine.room.command.RequestDispatcher;
import umpire.engine.room.inventory.InventoryLoader;
import umpire.engine.room.member.PresenceTracker;
import umpire.engine.room.play.BotScheduler;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.StateWriter;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;

/**
 * One room, and the only class that applies a {@link Decision}. It has two entry points: {@link
 * #process} for each input, and {@link #flush} for each commit. It is not thread-safe.
 */
public final class Room {
  private final StateWriter stateWriter;
  private final Subscribers subscribers;
  private final Broadcaster broadcaster;
  private final RequestDispatcher dispatcher;
  private final MatchRunner matchRunner;
  private final MatchStarter matchStarter;
  private final PresenceTracker presence;
  private final BotScheduler botScheduler;
  private final InventoryLoader inventoryLoader;
  private final List<Runnable> afterCommitActions = new ArrayList<>(0);

  Room(
      StateWriter stateWriter,
      Subscribers subscribers,
      Broadcaster broadcaster,
      RequestDispatcher dispatcher,
      MatchRunner matchRunner,
      MatchStarter matchStarter,
      PresenceTracker presence,
      BotScheduler botScheduler,
      InventoryLoader inventoryLoader) {
    this.stateWriter = stateWriter;
    this.subscribers = subscribers;
    this.broadcaster = broadcaster;
    this.dispatcher = dispatcher;
    this.matchRunner = matchRunner;
    this.matchStarter = matchStarter;
    this.presence = presence;
    this.botScheduler = botScheduler;
    this.inventoryLoader = inventoryLoader;
  }

  public void receive(RoomRequest request) {
    process(() -> dispatcher.dispatch(request));
  }

  /**
   * Applies the decision of {@code handler} at the current time. Expired deadlines and timers come
   * first, so a move or its timeout counts, but never both.
   */
  public void process(Supplier<Decision> handler) {
    stateWriter.advanceClock();
    apply(matchRunner.deliverDeadlines());
    apply(presence.expireTimers());
    apply(handler.get());
    apply(matchStarter.startDeferredMatch());
    apply(matchRunner.deliverDeadlines());
    apply(botScheduler.update());
    apply(presence.update());
  }

  /** Takes the write for all changes since the last flush, and the output that must wait for it. */
  public RoomOutput flush() {
    stateWriter.advanceClock();
    boolean toAll = broadcaster.tryBroadcastToAll();
    var messages = new ArrayList<OutboundMessage>(subscribers.size());
    RoomStatus statusBefore = stateWriter.getState().getStatus();
    // Views and snapshots call the rules. If those fail, the abort must be in this write and frame.
    apply(
        matchRunner.abortOnRulesError(() -> {
          broadcaster.computeViews(toAll);
          Decision snapshot = stateWriter.decideSnapshot(isLive());
          broadcaster.drainMessages(toAll, messages);
          return snapshot;
        }));
    if (stateWriter.getState().getStatus() != statusBefore) {
      apply(presence.update());
      broadcaster.drainMessages(toAll, messages);
    }
    var output =
        new RoomOutput(stateWriter.takeWrite(isLive()), messages, List.copyOf(afterCommitActions));
    afterCommitActions.clear();
    return output;
  }

  /** Returns the loop time at which the room next has work, or {@link RoomClock#NEVER}. */
  public long getNextWakeTime() {
    return Math.min(getNextStateChangeTime(), broadcaster.getNextWakeTime());
  }

  /** Whether the room can be unloaded until its next request. */
  public boolean isIdle() {
    return subscribers.size() == 0 && inventoryLoader.isIdle() && !isLive();
  }

  /** Tells every subscriber to reconnect, because the room is about to be unloaded. */
  public void disconnectAll() {
    subscribers.disconnectAll();
  }

  /** Whether a periodic checkpoint is worth storing at {@code loopTime}. */
  public boolean isCheckpointDue(long loopTime) {
    return stateWriter.isCheckpointDue(loopTime);
  }

  /** Makes the next flush store a checkpoint, so that the next load replays no event. */
  public void requestCheckpoint() {
    stateWriter.requestCheckpoint();
  }

  /** Returns why the room's match is suspended, if it is. */
  public Optional<SuspensionException> findSuspension() {
    return stateWriter.getState().findSuspension();
  }

  public RoomSummary createSummary() {
    return new RoomSummary(broadcaster.buildSpectatorRoomPart(), subscribers.size());
  }

  void apply(Decision decision) {
    switch (decision) {
      case Decision.Sequence(List<Decision> steps) -> {
        for (int index = 0; index < steps.size(); index++) {
          apply(steps.get(index));
        }
      }
      case Decision.Deferred(Supplier<Decision> handler) -> apply(handler.get());
      case Decision.StateChange change -> stateWriter.apply(change);
      case Decision.Reply(ClientChannel channel, Message message) ->
          subscribers.queueReply(channel, message);
      case Decision.FinalReply(ClientChannel channel, Message message) ->
          subscribers.queueFinalReply(channel, message);
      case Decision.Forward(Message message, Predicate<String> isRecipient) ->
          subscribers.queueForPlayers(message, isRecipient);
      case Decision.AfterCommit(Runnable action) -> afterCommitActions.add(action);
    }
  }

  /** Whether the room can change without a request, and so must be loaded at start-up. */
  private boolean isLive() {
    RoomState state = stateWriter.getState();
    return !state.isSuspended()
        && (getNextStateChangeTime() != RoomClock.NEVER
            || state.getSeats().isAnyoneOnline()
            || botScheduler.isComputing());
  }

  private long getNextStateChangeTime() {
    return Math.min(
        matchRunner.getNextWakeTime(),
        Math.min(presence.getNextWakeTime(), botScheduler.getNextWakeTime()));
  }
}
