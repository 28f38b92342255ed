package umpire.store.maintenance;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.journal.JournalEntry;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.journal.Journal;
import umpire.store.player.ChatTable;
import umpire.store.room.RoomTable;

/** Runs pruning and log compaction as many small writes, between which rooms commit. */
public final class MaintenanceScheduler implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(MaintenanceScheduler.class);

  private static final int CHAT_BATCH_SIZE = 200;

  private final StoreExecutor executor;
  private final Journal journal;
  private final ScheduledExecutorService timer;

  /** A room that was kept is examined again only after its next write, or a restart. */
  private RoomTable.IdleRoomKey lastExamined = RoomTable.IdleRoomKey.MIN;

  public MaintenanceScheduler(StoreExecutor executor, Journal journal) {
    this(
        executor,
        journal,
        Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("umpire-store-maintenance").daemon().factory()));
  }

  /** Takes ownership of {@code timer}, which must have one thread. */
  MaintenanceScheduler(StoreExecutor executor, Journal journal, ScheduledExecutorService timer) {
    this.executor = executor;
    this.journal = journal;
    this.timer = timer;
  }

  /**
   * Compacts the log that the previous server left, which uses memory until then, even if its rooms
   * are idle.
   */
  public void startLogCompaction() {
    // Requested here, not on the timer's thread, so that it precedes this server's first commit.
    CompletableFuture<Long> logEndOffset = readLogEndOffset();
    timer.execute(() -> {
      try {
        compactLog(logEndOffset.join());
      } catch (CompletionException e) {
        LOG.warn("log compaction failed: {}", e.getMessage());
      }
    });
  }

  /** Calls {@link #prune} now and then every hour, with the current value of {@code cutoff}. */
  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer closes.
  public void startPruning(LongSupplier cutoff) {
    timer.scheduleWithFixedDelay(
        () -> {
          try {
            prune(cutoff.getAsLong());
          } catch (CompletionException e) {
            LOG.warn("pruning failed, and resumes in an hour: {}", e.getMessage());
          }
        },
        0,
        1,
        TimeUnit.HOURS);
  }

  /**
   * Deletes the matches that ended before {@code cutoff}, then the rooms that expired and the chat
   * lines that were sent before it. Blocks until that is done.
   */
  public void prune(long cutoff) {
    // Entries that are still in the log would be recovered from it after a restart.
    compactLog(readLogEndOffset().join());
    int matchCount =
        deleteInBatches(
            Pruner.BATCH_SIZE, session -> new Pruner(session, journal).deleteMatches(cutoff));
    // A match with no clock, such as a Link Fight, may wait for years in a room that isn't live.
    Pruner.RoomBatchResult rooms =
        deleteRooms(lastExamined, cutoff, entries -> !JournalEntry.hasUnfinishedMatch(entries));
    lastExamined = rooms.lastExamined();
    int roomCount = rooms.deletedCount();
    int lineCount =
        deleteInBatches(
            CHAT_BATCH_SIZE,
            session -> new ChatTable(session).deleteSentBefore(cutoff, CHAT_BATCH_SIZE));
    if (matchCount + roomCount + lineCount > 0) {
      LOG.info(
          "pruned {} finished matches, {} rooms and {} chat lines",
          matchCount,
          roomCount,
          lineCount);
    }
  }

  /**
   * Deletes the rooms that expired before {@code cutoff} with a first match that nobody answered,
   * and returns their count.
   */
  public int deleteUnansweredRooms(long cutoff) {
    compactLog(readLogEndOffset().join());
    return deleteRooms(RoomTable.IdleRoomKey.MIN, cutoff, Pruner::isUnanswered).deletedCount();
  }

  /** Stops after the current batch. */
  @Override
  public void close() {
    timer.close();
  }

  /**
   * Repeats {@code deleteBatch} until it returns less than {@code batchSize}, and returns the sum.
   */
  private int deleteInBatches(int batchSize, Function<SqlSession, Integer> deleteBatch) {
    int totalCount = 0;
    int batchCount = batchSize;
    while (batchCount == batchSize && !timer.isShutdown()) {
      batchCount = executor.write(deleteBatch).join();
      totalCount += batchCount;
    }
    return totalCount;
  }

  private Pruner.RoomBatchResult deleteRooms(
      RoomTable.IdleRoomKey start, long cutoff, Predicate<List<JournalEntry>> isSelected) {
    var total = new Pruner.RoomBatchResult(start, 0);
    boolean hasMore = true;
    while (hasMore && !timer.isShutdown()) {
      RoomTable.IdleRoomKey after = total.lastExamined();
      Pruner.RoomBatchResult batch =
          executor
              .write(session -> new Pruner(session, journal).deleteRooms(after, cutoff, isSelected))
              .join();
      total =
          new Pruner.RoomBatchResult(
              batch.lastExamined(), total.deletedCount() + batch.deletedCount());
      hasMore = !batch.lastExamined().equals(after);
    }
    return total;
  }

  private CompletableFuture<Long> readLogEndOffset() {
    return executor.readOrdered(_ -> journal.getLogEndOffset());
  }

  private void compactLog(long logOffset) {
    // An empty log needs no write.
    boolean isDone = logOffset == 0;
    while (!isDone && !timer.isShutdown()) {
      isDone = executor.write(_ -> journal.requestCompaction(logOffset)).join();
    }
  }
}
