package umpire.store;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import umpire.engine.spi.store.BanRepository;
import umpire.engine.spi.store.GuestRepository;
import umpire.engine.spi.store.InventoryRepository;
import umpire.engine.spi.store.ResultRepository;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.SeatRepository;
import umpire.engine.spi.store.ShardLease;
import umpire.engine.spi.store.Store;
import umpire.store.driver.DatabaseDriver;
import umpire.store.driver.DiskUsage;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.ReadPool;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.jdbc.WriterThread;
import umpire.store.journal.Journal;
import umpire.store.ledger.SqlInventoryRepository;
import umpire.store.maintenance.MaintenanceScheduler;
import umpire.store.player.IdentityRepository;
import umpire.store.player.SqlBanRepository;
import umpire.store.player.SqlGuestRepository;
import umpire.store.player.SqlSeatRepository;
import umpire.store.postgres.ConnectionKeepAlive;
import umpire.store.postgres.PostgresDriver;
import umpire.store.rating.RatingRepository;
import umpire.store.rating.SqlResultRepository;
import umpire.store.room.Format1Rooms;
import umpire.store.room.NonceTable;
import umpire.store.room.RoomTable;
import umpire.store.room.RoomWriter;
import umpire.store.room.RunningCodeTable;
import umpire.store.room.SqlRoomRepository;
import umpire.store.room.SqlShardLease;

/** The store on a SQL database. It assembles the repositories and owns their threads. */
public final class SqlStore implements Store, AutoCloseable {
  private final DatabaseDriver driver;
  private final Closeable databaseLock;
  private final StoreExecutor executor;
  private final Optional<ConnectionKeepAlive> keepAlive;
  private final MaintenanceScheduler maintenance;

  private final RoomRepository rooms;
  private final InventoryRepository inventories;
  private final GuestRepository guests;
  private final BanRepository bans;
  private final SeatRepository seats;
  private final ResultRepository results;
  private final SqlShardLease.Factory leaseFactory;
  private final Format1Rooms format1Rooms;
  private final RatingRepository ratings;
  private final IdentityRepository identities;

  /**
   * Opens {@code database} and migrates its schema.
   *
   * @throws StoreException if the database is unusable, or another server is using it
   */
  public SqlStore(Database database) {
    driver = database.getDriver();
    var writerSession = new SqlSession(driver::openWriterConnection);
    Journal journal;
    try {
      databaseLock = driver.lockAndMigrate();
      journal = writerSession.runTransaction(() -> driver.openJournal(writerSession));
    } catch (DatabaseException e) {
      throw new StoreException(e);
    }
    var roomWriter = new RoomWriter(writerSession, journal);
    var writer = new WriterThread(writerSession, roomWriter::runTransaction);
    Optional<ReadPool> readPool =
        driver.supportsConcurrentReads()
            ? Optional.of(new ReadPool(driver::openReaderConnection, writer::getUnreachableCount))
            : Optional.empty();
    executor = new StoreExecutor(writer, readPool, StoreException::new);

    rooms = new SqlRoomRepository(executor, roomWriter, journal);
    inventories = new SqlInventoryRepository(executor);
    guests = new SqlGuestRepository(executor);
    bans = new SqlBanRepository(executor);
    seats = new SqlSeatRepository(executor);
    results = new SqlResultRepository(executor);
    leaseFactory = new SqlShardLease.Factory(executor, roomWriter, driver.getShareLockClause());
    format1Rooms = new Format1Rooms(executor, journal);
    ratings = new RatingRepository(executor);
    identities = new IdentityRepository(executor, seats, driver.getSecureDeleter());

    maintenance = new MaintenanceScheduler(executor, journal);
    maintenance.startLogCompaction();
    keepAlive =
        driver.isRemote()
            ? Optional.of(new ConnectionKeepAlive(writerSession, writer))
            : Optional.empty();
    keepAlive.ifPresent(ConnectionKeepAlive::start);
  }

  @Override
  public RoomRepository rooms() {
    return rooms;
  }

  @Override
  public InventoryRepository inventories() {
    return inventories;
  }

  @Override
  public GuestRepository guests() {
    return guests;
  }

  @Override
  public BanRepository bans() {
    return bans;
  }

  @Override
  public SeatRepository seats() {
    return seats;
  }

  @Override
  public ResultRepository results() {
    return results;
  }

  public Format1Rooms format1Rooms() {
    return format1Rooms;
  }

  public RatingRepository ratings() {
    return ratings;
  }

  public IdentityRepository identities() {
    return identities;
  }

  /**
   * Runs a trivial query on the writer thread, after every write that was requested before this
   * call. Its latency is the writer's queue delay, and it fails if the writer can't reach the
   * database.
   */
  public CompletableFuture<?> pingWriter() {
    return executor.readOrdered(session -> new RoomTable(session).exists(""));
  }

  /** Commits a small write, behind those that are queued. It fails if the store cannot save. */
  public CompletableFuture<?> probeWrite() {
    // SQLite does not write a row whose value is unchanged.
    return writeNonce("health", UUID.randomUUID().toString());
  }

  public CompletableFuture<?> writeNonce(String name, String value) {
    return executor.write(session -> new NonceTable(session).upsert(name, value));
  }

  public CompletableFuture<Optional<String>> findNonce(String name) {
    return executor.readOrdered(session -> new NonceTable(session).findValue(name));
  }

  public CompletableFuture<DiskUsage> measureDiskUsage() {
    return executor.read(driver::measureDiskUsage);
  }

  /**
   * Returns an id that is the same for every server on this PostgreSQL database, and differs for a
   * restored dump.
   */
  public CompletableFuture<String> getDatabaseId() {
    return executor.readOrdered(PostgresDriver::queryDatabaseId);
  }

  /** Records the {@code fingerprints} of this server's games, for {@link StoreScanner}. */
  public CompletableFuture<?> recordRunningCode(Set<String> fingerprints) {
    return executor.write(
        session -> new RunningCodeTable(session).replaceFingerprints(fingerprints));
  }

  /** Takes the lease of {@code shardIndex} from whichever node has it. */
  public CompletableFuture<ShardLease> acquireLease(int shardIndex) {
    return leaseFactory.acquireLease(shardIndex);
  }

  /**
   * Starts to delete, every hour, the finished matches and then the idle rooms that are older than
   * {@code maxAge}.
   *
   * @param clock returns the current time in epoch milliseconds
   */
  public void startPruning(Duration maxAge, LongSupplier clock) {
    maintenance.startPruning(() -> clock.getAsLong() - maxAge.toMillis());
  }

  int deleteUnansweredRooms(long cutoff) {
    return maintenance.deleteUnansweredRooms(cutoff);
  }

  /** Prunes once, and blocks until that is done. */
  void prune(long cutoff) {
    maintenance.prune(cutoff);
  }

  /** Finishes every call made so far, and releases the database for another server. */
  @Override
  public void close() {
    maintenance.close();
    keepAlive.ifPresent(ConnectionKeepAlive::close);
    executor.close();
    try {
      databaseLock.close();
    } catch (IOException e) {
      throw new StoreException("can't close the store: " + e.getMessage(), e);
    }
  }
}
