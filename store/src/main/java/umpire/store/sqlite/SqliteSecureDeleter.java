package umpire.store.sqlite;

import umpire.store.driver.SecureDeleter;
import umpire.store.jdbc.SqlSession;

/**
 * The writer runs with {@code secure_delete} on, so every statement zeroes what it deletes or
 * replaces. An erasure then only has to truncate the WAL, which has the pages' old versions.
 */
final class SqliteSecureDeleter implements SecureDeleter {
  /** The mode {@code fast} would leave deleted text on freelist pages. */
  static final String DEFAULT_MODE = "on";

  /**
   * Allocates every free page for zeroes, and frees it again. A migration runs it, so it cannot
   * change.
   */
  static final String OVERWRITE_FREE_PAGES =
      """
      CREATE TABLE zeroes AS WITH RECURSIVE pages (remaining) AS (
        SELECT freelist_count FROM pragma_freelist_count
        UNION ALL SELECT remaining - 1 FROM pages WHERE remaining > 0
      ) SELECT zeroblob((SELECT page_size FROM pragma_page_size)) FROM pages;
      DROP TABLE zeroes\
      """;

  private final WalCheckpointer checkpointer;

  SqliteSecureDeleter(WalCheckpointer checkpointer) {
    this.checkpointer = checkpointer;
  }

  /**
   * Runs {@code statements} without writing zeroes to the pages that they free. They must change
   * only tables that hold no name and no chat.
   */
  static void runWithoutZeroingFreedPages(SqlSession writerSession, Runnable statements) {
    Pragmas.execute(writerSession, "secure_delete = fast");
    try {
      statements.run();
    } finally {
      Pragmas.execute(writerSession, "secure_delete = " + DEFAULT_MODE);
    }
  }

  /** It doesn't wait for a reader such as a backup, because that would block every commit. */
  @Override
  public boolean purgeOldVersions(SqlSession writerSession) {
    checkpointer.awaitCheckpoint();
    int busyTimeout = Pragmas.queryInteger(writerSession, "busy_timeout", 1);
    Pragmas.execute(writerSession, "busy_timeout = 0");
    try {
      // The first column is 1 if the checkpoint was blocked.
      return Pragmas.queryInteger(writerSession, "wal_checkpoint(TRUNCATE)", 1) == 0;
    } finally {
      Pragmas.execute(writerSession, "busy_timeout = " + busyTimeout);
    }
  }
}
