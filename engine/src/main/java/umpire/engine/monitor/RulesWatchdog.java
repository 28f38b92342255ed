package umpire.engine.monitor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Enforces the {@link CallBudget} of each call into a game's code in this process, while any
 * instance is open. All instances share one thread.
 */
public final class RulesWatchdog implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RulesWatchdog.class);
  private static final CallSampler SAMPLER = new CallSampler(new ThreadSampler());
  private static final Set<RulesWatchdog> OPEN_INSTANCES = new HashSet<>();
  private static @Nullable ScheduledExecutorService executor;
  private static volatile boolean callBlocked;

  private RulesWatchdog() {}

  @SuppressWarnings("FutureReturnValueIgnored") // The task catches everything.
  public static synchronized RulesWatchdog start() {
    if (executor == null) {
      executor =
          Executors.newSingleThreadScheduledExecutor(
              Thread.ofPlatform().name("umpire-watchdog").daemon().factory());
      // At a fixed rate, the samples that a pause delayed would all be taken at once.
      executor.scheduleWithFixedDelay(
          RulesWatchdog::sampleCalls, 0, CallBudget.SAMPLE_INTERVAL_MS, MILLISECONDS);
    }
    var watchdog = new RulesWatchdog();
    OPEN_INSTANCES.add(watchdog);
    return watchdog;
  }

  /** Returns whether a call has exceeded its budget, and could not be stopped. */
  public static boolean hasBlockedCall() {
    return callBlocked;
  }

  /** Also reports each blocked call that has returned since the last sample. */
  @Override
  public void close() {
    closeInstance(this);
  }

  private static synchronized void closeInstance(RulesWatchdog watchdog) {
    SAMPLER.removeEndedCalls();
    callBlocked = SAMPLER.hasBlockedCall();
    if (OPEN_INSTANCES.remove(watchdog) && OPEN_INSTANCES.isEmpty() && executor != null) {
      executor.shutdown();
      executor = null;
    }
  }

  private static synchronized void sampleCalls() {
    try {
      SAMPLER.sampleCalls(MonitoredThread.listThreads());
      callBlocked = SAMPLER.hasBlockedCall();
    } catch (Throwable e) {
      // A game that exhausts the heap must not cancel the later samples.
      logFailure(e);
    }
  }

  private static void logFailure(Throwable failure) {
    try {
      LOG.error("the watchdog failed to sample the games' calls", failure);
    } catch (OutOfMemoryError _) {
      // Logging needs memory too.
    }
  }
}
