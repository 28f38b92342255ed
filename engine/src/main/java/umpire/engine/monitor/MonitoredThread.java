package umpire.engine.monitor;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One thread's current call into a game's code, shared between that thread and the watchdog. */
final class MonitoredThread {
  static final long NO_CALL = 0;

  /** Walking the stack at every check would make a static initializer run far longer. */
  private static final int CHECKS_PER_STACK_WALK = 10_000;

  private static final List<MonitoredThread> THREADS = new CopyOnWriteArrayList<>();
  private static final ThreadLocal<MonitoredThread> CURRENT =
      ThreadLocal.withInitial(MonitoredThread::registerCurrentThread);

  private final Thread thread = Thread.currentThread();

  /** The current call's id, negated once it is aborted. Writing it publishes the plain fields. */
  private final AtomicLong currentCall = new AtomicLong(NO_CALL);

  private long callCount;
  private String game = "";
  private @Nullable RoomScope scope;
  private @Nullable BotPool pool;
  private int checksToSkip;
  private volatile List<StackTraceElement> abortedStack = List.of();
  private volatile boolean abortsInitializers;

  private MonitoredThread() {}

  static MonitoredThread getCurrent() {
    return CURRENT.get();
  }

  static List<MonitoredThread> listThreads() {
    return THREADS;
  }

  Thread getThread() {
    return thread;
  }

  /** Returns an id that is unique to the current call of this thread, or {@link #NO_CALL}. */
  long getCallId() {
    return Math.abs(currentCall.get());
  }

  String getGame() {
    return game;
  }

  Optional<RoomScope> findScope() {
    return Optional.ofNullable(scope);
  }

  @Nullable RoomScope swapScope(@Nullable RoomScope newScope) {
    RoomScope previous = scope;
    scope = newScope;
    return previous;
  }

  Optional<BotPool> findPool() {
    return Optional.ofNullable(pool);
  }

  void setPool(BotPool pool) {
    this.pool = pool;
  }

  /** Returns false if this thread is already in a call. */
  boolean tryBeginCall(String calledGame) {
    if (currentCall.getPlain() != NO_CALL) {
      return false;
    }
    game = calledGame;
    currentCall.setRelease(++callCount);
    return true;
  }

  /**
   * Throws {@link BudgetExceededError} if the call was aborted. The swap is atomic so that no
   * interrupt can arrive after the call has ended.
   */
  void endCall() {
    if (currentCall.getAndSet(NO_CALL) < 0) {
      clearAbort();
      throw new BudgetExceededError(abortedStack);
    }
  }

  /**
   * Makes the call {@code callId} throw at its next check, and interrupts it. It may be repeated.
   *
   * @param includeInitializers whether to abort a static initializer, which breaks its class for
   *     every match
   * @return false if the call has ended
   */
  synchronized boolean abortCall(long callId, ThreadSample sample, boolean includeInitializers) {
    if (currentCall.compareAndSet(callId, -callId)) {
      abortedStack = sample.stack();
      BudgetCheck.addThread(this);
    } else if (currentCall.get() != -callId) {
      return false;
    }
    abortsInitializers = includeInitializers;
    if (includeInitializers || !sample.isInitializing()) {
      thread.interrupt();
    }
    return true;
  }

  /** Runs on this thread, at each check of an aborted call. */
  void throwUnlessInitializing() {
    if (checksToSkip > 0) {
      checksToSkip--;
    } else if (abortsInitializers || !isInStaticInitializer()) {
      throw new BudgetExceededError(abortedStack);
    } else {
      checksToSkip = CHECKS_PER_STACK_WALK;
    }
  }

  private synchronized void clearAbort() {
    Thread.interrupted();
    abortsInitializers = false;
    checksToSkip = 0;
    BudgetCheck.removeThread(this);
  }

  private static boolean isInStaticInitializer() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
  }

  /** A virtual thread has no CPU time to sample, and the server runs no game on one. */
  private static MonitoredThread registerCurrentThread() {
    var current = new MonitoredThread();
    if (!current.thread.isVirtual()) {
      THREADS.removeIf(other -> !other.thread.isAlive());
      THREADS.add(current);
    }
    return current;
  }
}
