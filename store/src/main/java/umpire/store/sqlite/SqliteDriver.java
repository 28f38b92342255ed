package umpire.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.flywaydb.core.api.FlywayException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import umpire.store.driver.DatabaseDriver;
import umpire.store.driver.DiskUsage;
import umpire.store.driver.DriverErrors;
import umpire.store.driver.SchemaMigrator;
import umpire.store.driver.SecureDeleter;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;

/** SQLite, in a data directory or in memory. */
public final class SqliteDriver implements DatabaseDriver {
  /** A long reader, such as a backup, makes the WAL grow. It shrinks to this size afterwards. */
  static final int WAL_SIZE_LIMIT_BYTES = 16 << 20;

  /**
   * A commit checkpoints the WAL itself only if {@link WalCheckpointer} has fallen this far behind.
   */
  private static final int AUTO_CHECKPOINT_PAGES = 2 * WalCheckpointer.CHECKPOINT_INTERVAL_PAGES;

  /** Index keys are random, so the default of 2 MiB would reread pages in most commits. */
  private static final int WRITER_CACHE_KIB = 8 << 10;

  private static final Map<String, String> PLACEHOLDERS =
      Map.of(
          "bytes",
          "BLOB",
          "rowKey",
          "INTEGER",
          "overwriteFreePages",
          SqliteSecureDeleter.OVERWRITE_FREE_PAGES);

  private final Optional<Path> directory;
  private final Optional<Path> file;
  private final SQLiteDataSource dataSource;
  private final SQLiteDataSource readerDataSource;

  private final WalCheckpointer checkpointer = new WalCheckpointer(this::openWriterConnection);

  private SqliteDriver(Optional<Path> directory, Optional<Path> databaseFile) {
    this.directory = directory;
    file = databaseFile.map(Path::toAbsolutePath);
    var config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);

    config.setJournalSizeLimit(WAL_SIZE_LIMIT_BYTES);
    config.setWalAutocheckpoint(AUTO_CHECKPOINT_PAGES);
    config.setCacheSize(-WRITER_CACHE_KIB); // A negative size is in KiB.
    config.enforceForeignKeys(true);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, SqliteSecureDeleter.DEFAULT_MODE);
    config.setGetGeneratedKeys(false);
    dataSource = new SQLiteDataSource(config);
    dataSource.setUrl(
        "jdbc:sqlite:"
            + file.map(path -> path.toUri().toString())
                .orElseGet(() -> "file:" + UUID.randomUUID() + "?mode=memory&cache=shared"));
    var readerConfig = new SQLiteConfig();
    readerConfig.setReadOnly(true);
    readerDataSource = new SQLiteDataSource(readerConfig);
    readerDataSource.setUrl(dataSource.getUrl());
  }

  public static SqliteDriver createInDirectory(Path directory) {
    return new SqliteDriver(
        Optional.of(directory), Optional.of(DataDirectory.getDatabaseFile(directory)));
  }

  /** Creates a driver for {@code file}, which no server uses. It locks nothing. */
  static SqliteDriver createForFile(Path file) {
    return new SqliteDriver(Optional.empty(), Optional.of(file));
  }

  public static SqliteDriver createInMemory() {
    return new SqliteDriver(Optional.empty(), Optional.empty());
  }

  @Override
  public DatabaseDriver toShared() {
    throw new IllegalArgumentException(
        "only PostgreSQL can be shared by several servers: give --db jdbc:postgresql://HOST/NAME");
  }

  @Override
  public Closeable lockAndMigrate() {
    Closeable directoryLock = directory.map(DataDirectory::lock).orElse(() -> {});
    // While this is open SQLite keeps its -wal and -shm files, which it couldn't recreate on a full
    // disk.
    var idleSession = new SqlSession(this::openWriterConnection);

    Closeable resources =
        () -> {
          checkpointer.awaitCheckpoint();
          idleSession.close();
          directoryLock.close();
        };
    try {
      directory.ifPresent(this::createOrCheckStore);
      idleSession.getConnection();
      new SchemaMigrator(dataSource, PLACEHOLDERS).migrate();
      idleSession.runTransaction(() -> idleSession.hasRow("SELECT 1 FROM log LIMIT 1"));
      return resources;
    } catch (SQLException | FlywayException e) {
      throw closeAfterFailure(resources, DriverErrors.createOpenError(this, e));
    } catch (RuntimeException e) {
      throw closeAfterFailure(resources, e);
    }
  }

  /**
   * A new store gets its name only once it has its schema, so any other file with that name is
   * damaged or foreign. The check only reads, and so leaves such a file as it is.
   */
  private void createOrCheckStore(Path dataDirectory) {
    if (DataDirectory.hasStore(dataDirectory)) {
      try {
        readStoredFormat();
      } catch (FlywayException e) {
        throw DriverErrors.createOpenError(this, e);
      }
    } else {
      DataDirectory.createStore(
          dataDirectory,
          newFile -> new SchemaMigrator(createForFile(newFile).dataSource, PLACEHOLDERS).migrate());
    }
  }

  private int readStoredFormat() {
    int format = new SchemaMigrator(readerDataSource, PLACEHOLDERS).getStoredFormat();
    if (format == 0) {
      throw new FlywayException("it is not a store of Umpire");
    }
    return format;
  }

  @Override
  public int requireReadable() {
    try {
      // Connecting would create a missing file.
      if (!directory.map(DataDirectory::hasStore).orElse(file.isPresent())) {
        throw DriverErrors.createMissingStoreError(this);
      }
      return readStoredFormat();
    } catch (FlywayException e) {
      throw DriverErrors.createReadError(this, e);
    }
  }

  @Override
  public boolean isInUse(SqlSession toolSession) {
    return directory.map(DataDirectory::isLocked).orElse(true);
  }

  @Override
  public Connection openWriterConnection() throws SQLException {
    Connection connection = dataSource.getConnection();
    // On macOS, fsync leaves the data in the drive's cache. SQLiteConfig.enableFullSync misspells
    // this pragma.
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA fullfsync = ON");
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  @Override
  public Connection openReaderConnection() throws SQLException {
    return readerDataSource.getConnection();
  }

  @Override
  public Connection openToolConnection() throws SQLException {
    return readerDataSource.getConnection();
  }

  @Override
  public Journal openJournal(SqlSession writerSession) {
    return new SqliteJournal(writerSession, checkpointer);
  }

  @Override
  public DiskUsage measureDiskUsage(SqlSession session) {
    return directory.map(DataDirectory::measureUsage).orElse(new DiskUsage(0, Optional.empty()));
  }

  @Override
  public Optional<SecureDeleter> getSecureDeleter() {
    return Optional.of(new SqliteSecureDeleter(checkpointer));
  }

  /**
   * An in-memory database has no WAL. Its connections share a cache, in which a reader and the
   * writer lock each other out of a table.
   */
  @Override
  public boolean supportsConcurrentReads() {
    return file.isPresent();
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  /** SQLite runs one write transaction at a time, so it has no row locks. */
  @Override
  public String getShareLockClause() {
    return "";
  }

  @Override
  public String toString() {
    return file.map(Path::toString).orElse("memory");
  }

  private static RuntimeException closeAfterFailure(Closeable resources, RuntimeException failure) {
    try {
      resources.close();
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    return failure;
  }
}
