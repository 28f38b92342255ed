package umpire.store.sqlite;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;

/**
 * Copies SQLite's write-ahead log into the database on its own thread. SQLite would do so inside a
 * commit, and stall every room for tens of milliseconds. The writer then copies only the pages that
 * it has added meanwhile, which lets its next commit restart the log.
 */
final class WalCheckpointer {
  /** Twice SQLite's default, so that a frequently changed page is copied less often. */
  static final int CHECKPOINT_INTERVAL_PAGES = 2000;

  private static final Logger LOG = LoggerFactory.getLogger(WalCheckpointer.class);
  private static final int COMMITS_PER_SIZE_CHECK = 16;

  private final SqlSession.ConnectionFactory connectionFactory;
  private volatile @Nullable CompletableFuture<?> backgroundCheckpoint;
  private int commitCount;

  WalCheckpointer(SqlSession.ConnectionFactory connectionFactory) {
    this.connectionFactory = connectionFactory;
  }

  /** The writer calls this after each commit. */
  void handleCommit(SqlSession writerSession) {
    CompletableFuture<?> running = backgroundCheckpoint;
    if (running == null) {
      if (++commitCount % COMMITS_PER_SIZE_CHECK == 0
          && runCheckpoint(writerSession, "NOOP") >= CHECKPOINT_INTERVAL_PAGES) {
        backgroundCheckpoint =
            CompletableFuture.runAsync(
                this::runBackgroundCheckpoint,
                Thread.ofPlatform().name("umpire-store-checkpoint")::start);
      }
    } else if (running.isDone()) {
      backgroundCheckpoint = null;
      runCheckpoint(writerSession, "PASSIVE");
    }
  }

  /** Blocks until no checkpoint is running in the background. */
  void awaitCheckpoint() {
    CompletableFuture<?> running = backgroundCheckpoint;
    if (running != null) {
      running.join();
    }
  }

  private void runBackgroundCheckpoint() {
    try (var session = new SqlSession(connectionFactory)) {
      runCheckpoint(session, "PASSIVE");
    }
  }

  /**
   * Returns the number of pages in the log. A failure loses nothing, because the log keeps them. It
   * can end the connection's open transaction, so the session must see it: otherwise each statement
   * of the next transaction would commit by itself.
   */
  private static int runCheckpoint(SqlSession session, String mode) {
    try {
      return session.runTransaction(
          () -> Pragmas.queryInteger(session, "wal_checkpoint(" + mode + ")", 2));
    } catch (DatabaseException e) {
      // A full or failing disk also fails the commits, which report it once.
      LOG.debug("a checkpoint of the write-ahead log failed: {}", e.getMessage());
      return 0;
    }
  }
}
