package umpire.store.driver;

import java.io.Closeable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;

/** What differs between the supported databases. {@code toString} contains no password. */
public interface DatabaseDriver {
  /**
   * Returns the driver for a node of a cluster on the same database.
   *
   * @throws IllegalArgumentException if several servers can't share the database
   */
  DatabaseDriver toShared();

  /**
   * Locks the database for a server, and migrates its schema.
   *
   * @return a resource to close after the server's last connection
   * @throws DatabaseException if the database is unusable, or another server is using it
   */
  Closeable lockAndMigrate();

  /**
   * Checks that there is a store here that another process can read.
   *
   * @return its stored format, which may be older than this code's
   * @throws DatabaseException if there is none
   */
  int requireReadable();

  /** Returns whether a server holds the lock of {@link #lockAndMigrate}. */
  boolean isInUse(SqlSession toolSession);

  /** Opens the connection on which a server writes. */
  Connection openWriterConnection() throws SQLException;

  /** Opens a read-only connection for a server's read pool. It takes no lock from the server. */
  Connection openReaderConnection() throws SQLException;

  /**
   * Opens a connection for a tool such as the auditor. It takes no lock from a server and has no
   * statement timeout. Each transaction sees one snapshot.
   */
  Connection openToolConnection() throws SQLException;

  /** Opens the journal within the caller's transaction. */
  Journal openJournal(SqlSession writerSession);

  /** Returns empty if the store has no control over the database's files. */
  Optional<SecureDeleter> getSecureDeleter();

  /** Measures the store within the caller's transaction. */
  DiskUsage measureDiskUsage(SqlSession session);

  /** Returns whether a read on another connection neither blocks a write nor is blocked by one. */
  boolean supportsConcurrentReads();

  /** Returns whether connections go over a network, and so can time out or be closed. */
  boolean isRemote();

  /** Returns the suffix that makes a query keep its rows unchanged until the transaction ends. */
  String getShareLockClause();
}
