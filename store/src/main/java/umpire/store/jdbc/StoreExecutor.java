package umpire.store.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/**
 * Runs the repositories' SQL in transactions, on the {@link WriterThread} or the {@link ReadPool}.
 * Any thread may call it, and no call blocks.
 */
public final class StoreExecutor implements AutoCloseable {
  private final WriterThread writer;
  private final Optional<ReadPool> readPool;
  private final Function<DatabaseException, RuntimeException> exceptionTranslator;
  private final Set<CompletableFuture<?>> multiStepCalls = ConcurrentHashMap.newKeySet();

  /**
   * Takes ownership of {@code writer} and {@code readPool}.
   *
   * @param readPool empty if every read must run on the writer thread
   * @param exceptionTranslator creates the exception with which a returned future fails
   */
  public StoreExecutor(
      WriterThread writer,
      Optional<ReadPool> readPool,
      Function<DatabaseException, RuntimeException> exceptionTranslator) {
    this.writer = writer;
    this.readPool = readPool;
    this.exceptionTranslator = exceptionTranslator;
  }

  /** Completes with the items that were rejected or failed. One item's failure fails no other. */
  public <T> CompletableFuture<List<T>> writeBatch(
      List<T> items, WriterThread.BatchWriter<T> batchWriter) {
    return writer.writeBatch(items, batchWriter);
  }

  /** Completes with the result of {@code work} when it is durable. It may run several times. */
  public <T> CompletableFuture<T> write(Function<SqlSession, T> work) {
    var result = new AtomicReference<T>();
    return writeBatch(
            List.of(work),
            (session, _) -> {
              result.set(work.apply(session));
              return List.of();
            })
        .thenApply(failedItems -> {
          if (!failedItems.isEmpty()) {
            throw createException("a write was not committed");
          }
          return requireNonNull(result.get());
        });
  }

  /**
   * Runs {@code query} on the writer thread, after every write that was requested before this call.
   * It delays commits, so it must be short.
   */
  public <T> CompletableFuture<T> readOrdered(Function<SqlSession, T> query) {
    return translateFailure(writer.read(query));
  }

  /**
   * Runs {@code query} on the read pool. It sees every write whose future has completed, and may
   * run twice.
   */
  public <T> CompletableFuture<T> read(Function<SqlSession, T> query) {
    return translateFailure(
        readPool.map(pool -> pool.read(query)).orElseGet(() -> writer.read(query)));
  }

  /** As {@link #readOrdered}, at a time when the read pool has no open transaction. */
  public <T> CompletableFuture<T> readExclusively(Function<SqlSession, T> query) {
    return readPool
        .map(pool -> pool.runWhilePaused(() -> readOrdered(query)))
        .orElseGet(() -> readOrdered(query));
  }

  /** Makes {@link #close} wait for {@code call}, whose later steps are not queued yet. */
  // The caller handles the result of the call, and futures are compared by identity.
  @SuppressWarnings({"FutureReturnValueIgnored", "UndefinedEquals"})
  public <T> CompletableFuture<T> trackMultiStepCall(CompletableFuture<T> call) {
    multiStepCalls.add(call);
    call.whenComplete((_, _) -> multiStepCalls.remove(call));
    return call;
  }

  /** Creates an exception of the type with which the returned futures fail. */
  public RuntimeException createException(String message) {
    return exceptionTranslator.apply(new DatabaseException(message));
  }

  /** Finishes every call made so far. */
  @Override
  public void close() {
    CompletableFuture.allOf(multiStepCalls.toArray(CompletableFuture<?>[]::new))
        .exceptionally(_ -> null)
        .join();
    readPool.ifPresent(ReadPool::close);
    writer.close();
  }

  private <T> CompletableFuture<T> translateFailure(CompletableFuture<T> future) {
    return future.exceptionallyCompose(failure -> {
      Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
      return failedFuture(
          cause instanceof DatabaseException e ? exceptionTranslator.apply(e) : failure);
    });
  }
}
