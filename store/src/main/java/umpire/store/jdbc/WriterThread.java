package umpire.store.jdbc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import umpire.api.Lists;

/**
 * The only thread that writes to the database. All queued writes share one transaction, and so one
 * flush to disk. A read runs after the writes queued before it, and sees only committed data.
 *
 * <p>When the database is unreachable, every queued call fails too, so no call waits for more than
 * one timeout.
 */
public final class WriterThread implements AutoCloseable {
  private static final int MAX_ATTEMPTS = 4;

  /** Writes items within a transaction. Consecutive batches with an equal writer share one call. */
  public interface BatchWriter<T> {
    /**
     * Writes some items of one or more batches. A retry may pass the same item again.
     *
     * @return the items that it rejected, for which it has changed nothing
     */
    List<T> writeItems(SqlSession session, List<T> items);
  }

  private static final class Batch<T> {
    private final List<T> items;
    private final BatchWriter<T> writer;
    private final long unreachableCountAtSubmit;
    private final List<T> failedItems = new ArrayList<>(0);
    private final CompletableFuture<List<T>> result = new CompletableFuture<>();

    Batch(List<T> items, BatchWriter<T> writer, long unreachableCountAtSubmit) {
      this.items = items;
      this.writer = writer;
      this.unreachableCountAtSubmit = unreachableCountAtSubmit;
    }

    Slice<T> toSlice() {
      return new Slice<>(this, items);
    }

    void complete() {
      result.complete(failedItems);
    }
  }

  /** Some of a batch's items. */
  private record Slice<T>(Batch<T> batch, List<T> items) {
    /**
     * Writes the items of {@code slices}, which have this slice's writer. Returns an action that
     * records the rejected items, to run only if this attempt commits.
     */
    @SuppressWarnings("unchecked") // Slices with equal writers have the same item type.
    Runnable writeItems(SqlSession session, List<Slice<?>> slices) {
      var allItems = new ArrayList<T>();
      slices.forEach(slice -> allItems.addAll(((Slice<T>) slice).items));
      List<T> rejectedItems = batch.writer.writeItems(session, allItems);
      return () -> {
        if (!rejectedItems.isEmpty()) {
          Set<Object> rejected = Collections.newSetFromMap(new IdentityHashMap<>());
          rejected.addAll(rejectedItems);
          slices.forEach(slice -> slice.markRejected(rejected));
        }
      };
    }

    void markRejected(Set<Object> rejected) {
      items.stream().filter(rejected::contains).forEach(batch.failedItems::add);
    }

    void markFailed() {
      batch.failedItems.addAll(items);
    }

    List<Slice<?>> split() {
      return Lists.map(splitInHalf(items), half -> new Slice<>(batch, half));
    }
  }

  private final SqlSession session;
  private final Consumer<Runnable> transactionRunner;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("umpire-store").factory());
  private final Queue<Batch<?>> queuedBatches = new ConcurrentLinkedQueue<>();
  private final HealthMonitor health = new HealthMonitor();

  /**
   * Takes ownership of {@code session}.
   *
   * @param transactionRunner commits all of the work that it is given on {@code session}, or throws
   */
  public WriterThread(SqlSession session, Consumer<Runnable> transactionRunner) {
    this.session = session;
    this.transactionRunner = transactionRunner;
  }

  /** Runs {@code query} after every write that was requested before this call. */
  public <T> CompletableFuture<T> read(Function<SqlSession, T> query) {
    long unreachableCountAtSubmit = health.getUnreachableCount();
    return CompletableFuture.supplyAsync(
        () -> {
          if (health.getUnreachableCount() != unreachableCountAtSubmit) {
            throw new DatabaseException("the database is unreachable");
          }
          try {
            T result = session.runTransaction(() -> query.apply(session));
            health.recordRead();
            return result;
          } catch (RuntimeException e) {
            health.recordFailure(e);
            throw e;
          }
        },
        thread);
  }

  /** Returns how many times the writer has found the database unreachable. */
  public long getUnreachableCount() {
    return health.getUnreachableCount();
  }

  /** Completes with the items that were rejected or failed. One item's failure fails no other. */
  <T> CompletableFuture<List<T>> writeBatch(List<T> items, BatchWriter<T> writer) {
    var batch = new Batch<>(items, writer, health.getUnreachableCount());
    queuedBatches.add(batch);
    thread.execute(this::commitQueuedBatches);
    return batch.result;
  }

  /** Finishes the queued calls, and closes the session. */
  @Override
  public void close() {
    thread.close();
    session.close();
  }

  private void commitQueuedBatches() {
    var batches = new ArrayList<Batch<?>>();
    var slices = new ArrayList<Slice<?>>();
    for (Batch<?> batch = queuedBatches.poll(); batch != null; batch = queuedBatches.poll()) {
      batches.add(batch);
      if (batch.unreachableCountAtSubmit == health.getUnreachableCount()) {
        slices.add(batch.toSlice());
      } else {
        batch.toSlice().markFailed();
      }
    }
    if (!slices.isEmpty()) {
      commitWithBisection(slices);
    }
    batches.forEach(Batch::complete);
  }

  /** Bisects a failed transaction until the failing item is alone, but stops at an outage. */
  private void commitWithBisection(List<Slice<?>> allSlices) {
    var pending = new ArrayDeque<List<Slice<?>>>(List.of(allSlices));
    while (!pending.isEmpty()) {
      List<Slice<?>> slices = pending.pop();
      boolean isSingleItem = slices.size() == 1 && slices.getFirst().items().size() <= 1;
      Optional<SqlErrorKind> error = tryCommit(slices, isSingleItem ? MAX_ATTEMPTS : 1);
      if (error.filter(SqlErrorKind::isOutage).isPresent()) {
        slices.forEach(Slice::markFailed);
        pending.forEach(remaining -> remaining.forEach(Slice::markFailed));
        return;
      } else if (error.isPresent() && isSingleItem) {
        slices.getFirst().markFailed();
      } else if (error.isPresent()) {
        splitInHalf(slices.size() > 1 ? slices : slices.getFirst().split())
            .reversed()
            .forEach(pending::push);
      }
    }
  }

  private Optional<SqlErrorKind> tryCommit(List<Slice<?>> slices, int maxAttempts) {
    var afterCommitActions = new ArrayList<Runnable>();
    try {
      transactionRunner.accept(() -> {
        for (int start = 0, end = 0; start < slices.size(); start = end) {
          Slice<?> first = slices.get(start);
          while (end < slices.size() && slices.get(end).batch.writer.equals(first.batch.writer)) {
            end++;
          }
          afterCommitActions.add(first.writeItems(session, slices.subList(start, end)));
        }
      });
    } catch (RuntimeException e) {
      SqlErrorKind kind = health.recordFailure(e);
      return kind == SqlErrorKind.CONFLICT && maxAttempts > 1
          ? tryCommit(slices, maxAttempts - 1)
          : Optional.of(kind);
    }
    afterCommitActions.forEach(Runnable::run);
    health.recordCommit();
    return Optional.empty();
  }

  private static <T> List<List<T>> splitInHalf(List<T> list) {
    int middle = list.size() / 2;
    return List.of(list.subList(0, middle), list.subList(middle, list.size()));
  }
}
