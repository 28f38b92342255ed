package umpire.store.contract;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.ShardLease;
import umpire.engine.spi.store.Store;
import umpire.store.Database;
import umpire.store.LedgerAuditor;
import umpire.store.Postgres;
import umpire.store.SqlStore;
import umpire.testkit.fake.MemoryStore;

/**
 * The contract of the interfaces in {@code umpire.engine.spi.store}. Each subclass covers one area,
 * and runs on every implementation.
 */
@Timeout(120)
@ParameterizedClass
@EnumSource(StoreContract.Implementation.class)
abstract class StoreContract {
  enum Implementation {
    MEMORY,
    SQLITE,
    POSTGRESQL
  }

  @Parameter Implementation implementation;
  @TempDir Path directory;
  Store store;
  private Database database;

  @BeforeEach
  void openStore() {
    store =
        switch (implementation) {
          case MEMORY -> new MemoryStore();
          case SQLITE -> openSqlStore(Database.inFolder(directory));
          case POSTGRESQL -> openSqlStore(Database.postgres(Postgres.createDatabase()));
        };
  }

  @AfterEach
  void closeStore() {
    if (store instanceof SqlStore sqlStore) {
      sqlStore.close();
    }
  }

  void restartStore() {
    if (store instanceof MemoryStore memoryStore) {
      memoryStore.crash();
    } else {
      closeStore();
      store = new SqlStore(database);
    }
  }

  /** A SQL store commits asynchronously anyway; the memory store does so only when it is slow. */
  void setMemoryStoreMode(MemoryStore.Mode mode) {
    if (store instanceof MemoryStore memoryStore) {
      memoryStore.setMode(mode);
    }
  }

  ShardLease acquireLease(int shardIndex) {
    return store instanceof MemoryStore memoryStore
        ? memoryStore.acquireLease(shardIndex).join()
        : ((SqlStore) store).acquireLease(shardIndex).join();
  }

  List<String> listLedgerFaults() {
    return store instanceof MemoryStore memoryStore
        ? memoryStore.getLedger("game").reconcile().faults()
        : LedgerAuditor.audit(database, _ -> {}).faults();
  }

  /** Returns the ids of the rooms whose write failed. */
  Set<String> commit(RoomWrite... writes) {
    return store.rooms().commit(List.of(writes)).join();
  }

  StoredRoom loadRoom(String roomId) {
    return store.rooms().loadRoom(roomId).join().orElseThrow();
  }

  private SqlStore openSqlStore(Database emptyDatabase) {
    database = emptyDatabase;
    return new SqlStore(database);
  }
}
