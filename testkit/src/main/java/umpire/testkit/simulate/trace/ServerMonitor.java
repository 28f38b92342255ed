package umpire.testkit.simulate.trace;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import umpire.engine.clock.ActiveClock;

/** Derives the {@link ServerStatus} from the injected faults, independently of the engine. */
public final class ServerMonitor {
  private final LongSupplier uptimeMs;
  private final BooleanSupplier storeFailing;
  private long excludedMs;
  private long delayEndUptimeMs = -1;
  private Optional<Long> suspensionStartUptimeMs = Optional.empty();
  private boolean shuttingDown;
  private boolean awaitingPlayers;

  public ServerMonitor(LongSupplier uptimeMs, BooleanSupplier storeFailing) {
    this.uptimeMs = uptimeMs;
    this.storeFailing = storeFailing;
  }

  public ServerStatus getStatus() {
    long nowMs = uptimeMs.getAsLong();
    return new ServerStatus(
        suspensionStartUptimeMs.orElse(nowMs) - excludedMs,
        shuttingDown || storeFailing.getAsBoolean(),
        nowMs == delayEndUptimeMs,
        suspensionStartUptimeMs.isPresent(),
        awaitingPlayers);
  }

  /** Records that delayed commits are about to complete. */
  public void recordDelayEnd() {
    delayEndUptimeMs = uptimeMs.getAsLong();
  }

  /** Records the start of a stall, in which the server sends and stores nothing. */
  public void recordStall(long durationMs) {
    excludedMs += Math.max(0, durationMs - ActiveClock.MAX_ADVANCE_MS);
    delayEndUptimeMs = uptimeMs.getAsLong() + durationMs;
  }

  /** Records that an orderly shutdown has begun. */
  public void recordShutdown() {
    shuttingDown = true;
  }

  /** Records that the process has stopped, and whether the next one will lack the rules. */
  public void recordStop(boolean rulesMissing) {
    long nowMs = uptimeMs.getAsLong();
    excludedMs += nowMs - suspensionStartUptimeMs.orElse(nowMs);
    suspensionStartUptimeMs = rulesMissing ? Optional.of(nowMs) : Optional.empty();
    shuttingDown = false;
    awaitingPlayers = true;
  }

  public void recordPlayerRequest() {
    awaitingPlayers = false;
  }
}
