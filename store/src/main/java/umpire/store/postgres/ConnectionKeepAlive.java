package umpire.store.postgres;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.WriterThread;

/**
 * Runs a query on the writer's connection every second. That keeps the session, and so the server's
 * lock, and restores both soon after the database restarts, even if the server is idle.
 */
public final class ConnectionKeepAlive implements AutoCloseable {
  /** The socket timeout is shorter, but covers only reading: a socket write can block forever. */
  private static final int MAX_STALLED_CHECKS = 7;

  private final SqlSession writerSession;
  private final WriterThread writer;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("umpire-store-keep-alive").daemon().factory());
  private CompletableFuture<?> lastPing = completedFuture(true);
  private long lastStatementCount;
  private int stalledCheckCount;

  public ConnectionKeepAlive(SqlSession writerSession, WriterThread writer) {
    this.writerSession = writerSession;
    this.writer = writer;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer closes.
  public void start() {
    timer.scheduleWithFixedDelay(this::checkConnection, 1, 1, TimeUnit.SECONDS);
  }

  /** Sends the next ping, or aborts the connection if one statement has blocked it for too long. */
  void checkConnection() {
    long statementCount = writerSession.getStatementCount();
    boolean hasProgressed = lastPing.isDone() || statementCount != lastStatementCount;
    stalledCheckCount = hasProgressed ? 0 : stalledCheckCount + 1;
    lastStatementCount = statementCount;
    if (lastPing.isDone()) {
      lastPing = writer.read(session -> session.hasRow("SELECT 1"));
    } else if (stalledCheckCount >= MAX_STALLED_CHECKS) {
      writerSession.abortConnection();
    }
  }

  @Override
  public void close() {
    timer.close();
  }
}
