package umpire.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.StoredRoom;
import umpire.store.driver.DatabaseDriver;
import umpire.store.jdbc.SqlSession;

/** Opens a SQL store on an empty database for each test. */
@Timeout(120)
public abstract class StoreFixture {
  @TempDir protected Path directory;
  protected Database database;
  protected SqlStore store;

  protected abstract Database createDatabase();

  @BeforeEach
  protected void openStore() {
    database = createDatabase();
    store = new SqlStore(database);
  }

  @AfterEach
  protected void closeStore() {
    store.close();
  }

  protected void reopenStore() {
    store.close();
    store = new SqlStore(database);
  }

  protected DatabaseDriver getDriver() {
    return database.getDriver();
  }

  /** Returns the ids of the rooms whose write failed. */
  protected Set<String> commit(RoomWrite... writes) {
    return store.rooms().commit(List.of(writes)).join();
  }

  protected StoredRoom loadRoom(String roomId) {
    return store.rooms().loadRoom(roomId).join().orElseThrow();
  }

  protected void prune(long cutoff) {
    store.prune(cutoff);
  }

  protected List<String> listLedgerFaults() {
    return LedgerAuditor.audit(database, _ -> {}).faults();
  }

  /** Runs {@code sql} on a connection of its own. */
  protected long queryLong(String sql) {
    try (var session = new SqlSession(getDriver()::openToolConnection)) {
      return session.findRow(sql, row -> row.getLong(1)).orElseThrow();
    }
  }

  /** Runs {@code sql} on a connection of its own. */
  protected void executeSql(String sql) {
    try (var connection =
        getDriver().isRemote()
            ? getDriver().openToolConnection()
            : getDriver().openWriterConnection()) {
      connection.createStatement().execute(sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
