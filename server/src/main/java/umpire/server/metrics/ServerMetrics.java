package umpire.server.metrics;

import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import umpire.engine.spi.EngineMetrics;

/**
 * The counters of one server since it started. Any thread may record, at the cost of one
 * uncontended addition.
 */
public final class ServerMetrics implements EngineMetrics {
  /** Bounds each labelled counter, because a game can generate refusal codes at run time. */
  private static final int MAX_LABEL_COUNT = 200;

  private final LongAdder requests = new LongAdder();
  private final LongAdder commands = new LongAdder();
  private final LongAdder openSockets = new LongAdder();
  private final LongAdder commits = new LongAdder();
  private final LongAdder commitTimeMs = new LongAdder();
  private final LongAdder failedWrites = new LongAdder();
  private final LongAdder rulesErrors = new LongAdder();
  private final ConcurrentMap<String, LongAdder> rulesErrorsByGame = new ConcurrentHashMap<>();
  private final ConcurrentMap<String, LongAdder> refusalsByCode = new ConcurrentHashMap<>();
  private final ConcurrentMap<String, LongAdder> dropsByReason = new ConcurrentHashMap<>();
  private volatile LongConsumer commitListener = _ -> {};

  /** Sets what receives the duration of each later commit, in milliseconds. */
  public void setCommitListener(LongConsumer commitListener) {
    this.commitListener = commitListener;
  }

  public void recordRequest() {
    requests.increment();
  }

  public void recordCommand() {
    commands.increment();
  }

  public void recordSocketOpened() {
    openSockets.increment();
  }

  public void recordSocketClosed() {
    openSockets.decrement();
  }

  public void recordRefusal(String code) {
    incrementCounter(refusalsByCode, code);
  }

  public void recordDrop(DropReason reason) {
    incrementCounter(dropsByReason, reason.getLabel());
  }

  @Override
  public void recordCommit(long durationMs, int failedRoomCount) {
    commits.increment();
    commitTimeMs.add(durationMs);
    commitListener.accept(durationMs);
    failedWrites.add(failedRoomCount);
  }

  @Override
  public void recordRulesError(String game) {
    rulesErrors.increment();
    incrementCounter(rulesErrorsByGame, game);
  }

  public long getRequestCount() {
    return requests.sum();
  }

  public long getCommandCount() {
    return commands.sum();
  }

  public long getOpenSocketCount() {
    return openSockets.sum();
  }

  public long getCommitCount() {
    return commits.sum();
  }

  public long getTotalCommitTimeMs() {
    return commitTimeMs.sum();
  }

  public long getFailedWriteCount() {
    return failedWrites.sum();
  }

  public long getRulesErrorCount() {
    return rulesErrors.sum();
  }

  /** Returns a live view: both its keys and its values follow later recordings. */
  public Map<String, Number> getRulesErrorsByGame() {
    return Collections.unmodifiableMap(rulesErrorsByGame);
  }

  /** Returns a live view: both its keys and its values follow later recordings. */
  public Map<String, Number> getRefusalsByCode() {
    return Collections.unmodifiableMap(refusalsByCode);
  }

  /** Returns a live view: both its keys and its values follow later recordings. */
  public Map<String, Number> getDropsByReason() {
    return Collections.unmodifiableMap(dropsByReason);
  }

  private static void incrementCounter(ConcurrentMap<String, LongAdder> counters, String label) {
    String boundedLabel =
        counters.size() < MAX_LABEL_COUNT || counters.containsKey(label) ? label : "OTHER";
    counters.computeIfAbsent(boundedLabel, _ -> new LongAdder()).increment();
  }
}
