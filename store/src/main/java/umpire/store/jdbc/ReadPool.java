package umpire.store.jdbc;

import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs reads on their own threads and connections, so that they delay no commit. Threads and
 * connections are created on demand, and an idle connection has no open transaction.
 *
 * <p>When a read finds the database unreachable, every queued read fails too, so no call waits for
 * more than one timeout. That fails no write, because one slow query can cause it. The pool logs no
 * outage: the writer thread does, once.
 */
public final class ReadPool implements AutoCloseable {
  public static final int SIZE = 2;

  private static final Logger LOG = LoggerFactory.getLogger(ReadPool.class);

  /** {@code epoch} is the value of {@link #getEpoch} before the session's last query. */
  private record IdleSession(SqlSession session, long epoch) {}

  private final SqlSession.ConnectionFactory connectionFactory;
  private final LongSupplier writerUnreachableCount;
  private final AtomicLong unreachableCount = new AtomicLong();
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          SIZE, Thread.ofPlatform().name("umpire-store-reader-", 1).factory());

  /** A stack, so that reads that never overlap use one connection. */
  private final Deque<IdleSession> idleSessions = new ConcurrentLinkedDeque<>();

  /** Each transaction holds the read lock. It is fair, so that reads can't starve a pause. */
  private final ReadWriteLock pauseLock = new ReentrantReadWriteLock(true);

  /**
   * Creates a pool without connecting.
   *
   * @param writerUnreachableCount returns how many times the writer's connection has failed
   */
  public ReadPool(
      SqlSession.ConnectionFactory connectionFactory, LongSupplier writerUnreachableCount) {
    this.connectionFactory = connectionFactory;
    this.writerUnreachableCount = writerUnreachableCount;
  }

  /** Runs {@code query} in a new transaction. It may run twice. */
  <T> CompletableFuture<T> read(Function<SqlSession, T> query) {
    long unreachableCountAtSubmit = unreachableCount.get();
    return CompletableFuture.supplyAsync(() -> runQuery(query, unreachableCountAtSubmit), threads);
  }

  /**
   * Calls {@code action} when the pool has no open transaction, and opens none until the returned
   * future completes. {@code action} must not wait for the pool.
   */
  <T> CompletableFuture<T> runWhilePaused(Supplier<CompletableFuture<T>> action) {
    return CompletableFuture.supplyAsync(
        () -> {
          pauseLock.writeLock().lock();
          try {
            return action.get().join();
          } finally {
            pauseLock.writeLock().unlock();
          }
        },
        threads);
  }

  /** Finishes the queued reads, and closes the connections. */
  @Override
  public void close() {
    threads.close();
    idleSessions.forEach(idle -> idle.session().close());
    idleSessions.clear();
  }

  private <T> T runQuery(Function<SqlSession, T> query, long unreachableCountAtSubmit) {
    if (unreachableCount.get() != unreachableCountAtSubmit) {
      throw new DatabaseException("the database is unreachable");
    }
    pauseLock.readLock().lock();
    try {
      return runWithReconnect(query);
    } catch (RuntimeException e) {
      SqlErrorKind kind = SqlErrorKind.classify(e);
      if (kind == SqlErrorKind.UNREACHABLE) {
        unreachableCount.incrementAndGet();
      } else if (kind == SqlErrorKind.INTERNAL_ERROR) {
        LOG.error("a store operation threw an unexpected exception", e);
      }
      throw e;
    } finally {
      pauseLock.readLock().unlock();
    }
  }

  /**
   * The database may have closed an idle connection, at its idle timeout or a restart. That fails
   * at once, so a retry adds no second timeout.
   */
  private <T> T runWithReconnect(Function<SqlSession, T> query) {
    Optional<SqlSession> idleSession = takeIdleSession();
    if (idleSession.isPresent()) {
      try {
        return runAndRelease(idleSession.get(), query);
      } catch (DatabaseException e) {
        if (SqlErrorKind.classify(e) != SqlErrorKind.UNREACHABLE || SqlErrorKind.isTimeout(e)) {
          throw e;
        }
      }
    }
    return runAndRelease(new SqlSession(connectionFactory), query);
  }

  /** Returns {@code session} to the pool if {@code query} succeeds, and closes it otherwise. */
  private <T> T runAndRelease(SqlSession session, Function<SqlSession, T> query) {
    long epoch = getEpoch();
    boolean hasSucceeded = false;
    try {
      T result = session.runTransaction(() -> query.apply(session));
      hasSucceeded = true;
      return result;
    } finally {
      if (hasSucceeded) {
        idleSessions.push(new IdleSession(session, epoch));
      } else {
        session.close();
      }
    }
  }

  /**
   * Discards the connections from before an outage. After a failover or a network partition their
   * peer may be gone, and a query on one would wait for its timeout.
   */
  private Optional<SqlSession> takeIdleSession() {
    for (IdleSession idle = idleSessions.poll(); idle != null; idle = idleSessions.poll()) {
      if (idle.epoch() == getEpoch()) {
        return Optional.of(idle.session());
      }
      // A graceful close could block on the missing peer.
      idle.session().abortConnection();
      idle.session().close();
    }
    return Optional.empty();
  }

  /** Increases whenever any of the store's connections finds the database unreachable. */
  private long getEpoch() {
    return unreachableCount.get() + writerUnreachableCount.getAsLong();
  }
}
