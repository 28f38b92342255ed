package umpire.store.jdbc;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tracks the outages of the writer's connection, and logs the start and the end of each once. */
final class HealthMonitor {
  private static final Logger LOG = LoggerFactory.getLogger(HealthMonitor.class);

  private final AtomicLong unreachableCount = new AtomicLong();
  private @Nullable SqlErrorKind currentOutage;

  /** Returns how many times the database has been unreachable. Any thread may call it. */
  long getUnreachableCount() {
    return unreachableCount.get();
  }

  void recordCommit() {
    if (currentOutage != null) {
      LOG.info("the store works again");
    }
    currentOutage = null;
  }

  /** A read doesn't end every outage: a database with a full disk can still be read. */
  void recordRead() {
    if (currentOutage == SqlErrorKind.UNREACHABLE) {
      recordCommit();
    }
  }

  SqlErrorKind recordFailure(RuntimeException failure) {
    SqlErrorKind kind = SqlErrorKind.classify(failure);
    if (kind == SqlErrorKind.UNREACHABLE) {
      unreachableCount.incrementAndGet();
    }
    if (kind == SqlErrorKind.INTERNAL_ERROR) {
      LOG.error("a store operation threw an unexpected exception", failure);
    } else if (kind.isOutage()) {
      if (currentOutage == null) {
        LOG.error("the store can't save, so commands are refused: {}", failure.getMessage());
      }
      currentOutage = kind;
    }
    return kind;
  }
}
