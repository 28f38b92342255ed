package umpire.store.maintenance;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.TestWrites.createEntries;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.EncodedEntries;
import umpire.store.Database;
import umpire.store.StoreFixture;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.jdbc.WriterThread;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalSegment;

class LogCompactionTest extends StoreFixture {
  @Override
  protected Database createDatabase() {
    return Database.inFolder(directory);
  }

  @Test
  void startUpCompactionThatRunsLateLeavesLaterCommitsInTheLog() {
    store.close();
    var writerSession = new SqlSession(getDriver()::openWriterConnection);
    Journal journal = getDriver().openJournal(writerSession);
    var writer = new WriterThread(writerSession, journal::runTransaction);
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    try (var executor = new StoreExecutor(writer, Optional.empty(), exception -> exception);
        var scheduler = new MaintenanceScheduler(executor, journal, timer)) {
      var firstCommit = new CompletableFuture<Boolean>();
      timer.execute(firstCommit::join);
      scheduler.startLogCompaction();

      executor
          .write(_ -> {
            journal.append(
                new JournalSegment("a", 0, 1, EncodedEntries.encode(createEntries(0, 1))));
            return true;
          })
          .whenComplete((_, _) -> firstCommit.complete(true));
      CompletableFuture.runAsync(() -> {}, timer).join();

      assertThat(queryLong("SELECT count(*) FROM log")).isOne();
    }
  }
}
