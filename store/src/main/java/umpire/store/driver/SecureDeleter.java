package umpire.store.driver;

import umpire.store.jdbc.SqlSession;

/** Keeps erased text from remaining in a database's files. Only the writer thread uses it. */
public interface SecureDeleter {
  /**
   * Removes the old versions of the changed pages. It must run in a transaction of its own, after
   * the deletion is committed.
   *
   * @return false if another connection's transaction prevented it
   */
  boolean purgeOldVersions(SqlSession writerSession);
}
