package umpire.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createSnapshot;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.JournalEntry;
import umpire.engine.protocol.Guest;

/** What both SQL databases do beyond the contract of every store. */
class SqlStoreTest extends EachDatabaseFixture {
  @Test
  void secondServerIsRejected() {
    assertThatThrownBy(() -> new SqlStore(database))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("another server is using");
  }

  @Test
  void newerSchemaIsRejected() {
    executeSql("UPDATE flyway_schema_history SET version = '99'");

    assertThatThrownBy(this::reopenStore)
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("a newer Umpire wrote it");
    assertThatThrownBy(this::listLedgerFaults)
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("a newer Umpire wrote it");
  }

  @Test
  void editedMigrationIsRejected() {
    executeSql("UPDATE flyway_schema_history SET checksum = 1 WHERE version = '1'");

    assertThatThrownBy(this::reopenStore)
        .isInstanceOf(StoreException.class)
        .hasStackTraceContaining("checksum mismatch");
  }

  @Test
  void failedCallCompletesWithStoreException() {
    executeSql("DROP TABLE guest");

    assertThat(
            List.<CompletableFuture<?>>of(
                store.guests().addGuest(new Guest("ada", "Ada"), "hash", 0),
                store.guests().findGuests(Set.of("ada")),
                store.guests().findGuestByTokenHash("hash")))
        .allSatisfy(
            call -> assertThatThrownBy(call::join).cause().isInstanceOf(StoreException.class));
  }

  @Test
  void truncatingSnapshotsDeleteJournalRows() {
    var snapshot = createSnapshot(List.of(new JournalEntry.Reopened()), true);
    commit(createWrite("a", 0, 2, createLiveListing("AAAAA")));
    long end = 2;
    for (int round = 0; round < 20; round++, end += 5000) {
      assertThat(commit(createWrite("a", end, end + 5000, snapshot))).isEmpty();
    }
    commit(createWrite("a", end, end + 1));
    reopenStore();

    assertThat(loadRoom("a").nextPosition()).isEqualTo(end + 1);
    assertThat(loadRoom("a").entries().decode()).hasSize(2);
    assertThat(queryLong("SELECT count(*) FROM journal WHERE room = 'a'")).isBetween(1L, 3L);
  }
}
