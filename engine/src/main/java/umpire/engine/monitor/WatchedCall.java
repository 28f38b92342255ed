package umpire.engine.monitor;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A call that the watchdog has seen. It becomes slow, then aborted, and then blocked if it still
 * doesn't return. It is confined to the watchdog's thread.
 */
final class WatchedCall {
  /** A bot that has used this much of its budget no longer counts against its pool's size. */
  static final long SLOW_CALL_MS = 100;

  /** The number of samples for which an aborted call may run before it is reported as blocked. */
  static final int MAX_ABORTED_SAMPLES = 10;

  private static final Logger LOG = LoggerFactory.getLogger(WatchedCall.class);

  private final MonitoredThread thread;
  private final long callId;
  private final CallBudget budget;
  private String game = "";
  private Optional<RoomScope> scope = Optional.empty();
  private boolean slow;
  private int abortedSampleCount;
  private boolean blocked;

  WatchedCall(MonitoredThread thread, long callId, long startCpuTimeNanos) {
    this.thread = thread;
    this.callId = callId;
    budget = new CallBudget(startCpuTimeNanos, thread.findPool().isPresent());
  }

  boolean isRunning() {
    return thread.getCallId() == callId;
  }

  boolean isBlocked() {
    return blocked;
  }

  void addSample(ThreadSample sample) {
    budget.addSample(sample);
    if (!slow && budget.hasUsed(SLOW_CALL_MS)) {
      slow = true;
      thread.findPool().ifPresent(pool -> pool.adjustCallCounts(1, 0));
    }
    if (!budget.isExceeded()) {
      return;
    }
    // These are read first, because only a successful abort shows that they belong to this call.
    String currentGame = thread.getGame();
    Optional<RoomScope> currentScope = thread.findScope();
    if (thread.abortCall(callId, sample, budget.isOverheadExceeded())
        && !blocked
        && ++abortedSampleCount > MAX_ABORTED_SAMPLES) {
      game = currentGame;
      scope = currentScope;
      reportBlocked(sample);
    }
  }

  /** Reverts the effects of {@link #addSample}, once the call has ended. */
  void finishCall() {
    if (slow) {
      thread.findPool().ifPresent(pool -> pool.adjustCallCounts(-1, blocked ? -1 : 0));
    }
    if (blocked) {
      LOG.warn("the blocked call into {} {} has returned", game, describeRoom());
      scope.ifPresent(RoomScope::onBlockedCallReturned);
    }
  }

  private void reportBlocked(ThreadSample sample) {
    blocked = true;
    thread.findPool().ifPresent(pool -> pool.adjustCallCounts(0, 1));
    LOG.error(
        "a call into {} {} exceeded its budget and cannot be stopped; it blocks thread {}, and"
            + " /health fails until it returns or the server restarts",
        game,
        describeRoom(),
        thread.getThread().getName(),
        new BudgetExceededError(sample.stack()));
    scope.ifPresent(RoomScope::onCallBlocked);
  }

  private String describeRoom() {
    return scope.map(room -> "in room " + room.getRoomId()).orElse("outside any room");
  }
}
