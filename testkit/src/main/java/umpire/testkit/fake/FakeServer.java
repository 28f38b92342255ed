package umpire.testkit.fake;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.protocol.Guest;
import umpire.engine.replay.MatchReplayer;
import umpire.engine.replay.Suspension;
import umpire.engine.shard.ShardContext;
import umpire.engine.shard.SuspendedMatches;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.ShardRequest;

/**
 * A real shard on a fake clock and an in-memory store, in a simulated process that can be killed
 * and restarted. Nothing runs until the caller advances {@link #getLoop}, and the same calls give
 * the same results. Not thread-safe.
 */
public final class FakeServer implements RoomRouter {
  private final FakeEventLoop loop = new FakeEventLoop();
  private final MemoryStore store = new MemoryStore();
  private final List<Runnable> killListeners = new ArrayList<>();
  private final List<Runnable> actionsAwaitingRestart = new ArrayList<>();
  private final List<SideWrite.PlayerResult> results = new ArrayList<>();
  private final RandomGenerator idRandom;
  private final Jitter jitter;
  private final UnaryOperator<ShardContext> contextDecorator;
  private RandomGenerator seedRandom;
  private GameCatalog catalog;
  private @Nullable ServerProcess process;
  private long previousUptimeMs;
  private boolean suspensionExpected;
  private boolean storeFailing;
  private long storeRecoveredAt;

  private FakeServer(
      GameCatalog catalog,
      RandomGenerator idRandom,
      RandomGenerator seedRandom,
      Jitter jitter,
      UnaryOperator<ShardContext> contextDecorator) {
    this.contextDecorator = contextDecorator;
    this.catalog = catalog;
    this.idRandom = idRandom;
    this.seedRandom = seedRandom;
    this.jitter = jitter;
    store.onWrite(this::recordResults);
    process = new ServerProcess(loop, jitter.nextTimerDelayMs(), this::createContext);
  }

  /** Starts a server whose timers, commits and bots run with no added delay. */
  public static FakeServer start(GameCatalog catalog) {
    return new FakeServer(
        catalog, new Random(0), new Random(0), Jitter.NONE, UnaryOperator.identity());
  }

  /**
   * Starts a server whose timers, commits and bots are delayed as on a loaded machine.
   *
   * @param random the source of those delays, and of ids and match seeds
   * @param contextDecorator may replace the dependencies of each process's shard
   */
  public static FakeServer startWithJitter(
      GameCatalog catalog, RandomGenerator random, UnaryOperator<ShardContext> contextDecorator) {
    return new FakeServer(catalog, random, random, Jitter.drawnFrom(random), contextDecorator);
  }

  /** Returns the clock. A task that is scheduled on it directly survives {@link #kill}. */
  public FakeEventLoop getLoop() {
    return loop;
  }

  public MemoryStore getStore() {
    return store;
  }

  public GameCatalog getCatalog() {
    return catalog;
  }

  /** Installs {@code newCatalog} for later processes, which log only unexpected suspensions. */
  public void setCatalog(GameCatalog newCatalog, boolean suspensionExpected) {
    catalog = newCatalog;
    this.suspensionExpected = suspensionExpected;
  }

  /** Derives the seeds of later matches from {@code seed}. Ids and codes are unaffected. */
  public void setMatchSeed(long seed) {
    seedRandom = new SplittableRandom(seed);
  }

  /** Stores a guest, whose id also serves as the token hash. */
  public Guest addGuest(String id, String name) {
    return store.guests().addGuest(new Guest(id, name), id, loop.now()).join();
  }

  /** Queues {@code request} on the shard, or drops it if the server is down. */
  @Override
  public void send(String targetId, ShardRequest request) {
    if (process != null) {
      process.getShard().send(targetId, request);
    }
  }

  /** Runs the tasks that are due at the current time. */
  public void runDueTasks() {
    loop.advance(0);
  }

  /** Runs {@code action} now if the server is up, and otherwise soon after it has restarted. */
  public void runWhenUp(Runnable action) {
    if (process == null) {
      actionsAwaitingRestart.add(action);
    } else {
      action.run();
    }
  }

  /** Registers {@code listener} to run each time the server is killed. */
  public void addKillListener(Runnable listener) {
    killListeners.add(listener);
  }

  /**
   * Kills the process and schedules its restart in {@code outageMs}. Its tasks and its in-flight
   * commits are lost, and the store's mode returns to {@code WORKING}.
   */
  public void kill(long outageMs) {
    stopProcess();
    loop.schedule(outageMs, this::startProcess);
  }

  /**
   * Blocks the server's loop for the next {@code durationMs}. Requests wait, tasks on {@link
   * #getLoop} still run, and the match clocks freeze as on a real server.
   */
  public void stall(long durationMs) {
    requireNonNull(process).stall(durationMs);
  }

  /**
   * Begins an orderly shutdown, which checkpoints the rooms. The caller must {@link #kill} the
   * process once the result has completed.
   */
  public CompletableFuture<Void> drain() {
    return requireNonNull(process).getShard().drain();
  }

  /** As {@link #kill}, but also cancels every task on the loop and advances it to the restart. */
  public void crashAndRestart(Duration outage) {
    loop.clear();
    kill(outage.toMillis());
    loop.advance(outage.toMillis());
  }

  /** Crashes the server and restarts it at once with the games of {@code newCatalog}. */
  public void crashAndDeploy(GameCatalog newCatalog) {
    catalog = newCatalog;
    crashAndRestart(Duration.ZERO);
  }

  /**
   * Shuts the server down in order, which checkpoints its rooms, and restarts it at once with the
   * games of {@code newCatalog}.
   */
  public void shutDownAndDeploy(GameCatalog newCatalog) {
    CompletableFuture<Void> drained = drain();
    do {
      loop.advance(loop.getNextTaskDelay().orElseThrow());
    } while (!drained.isDone());
    crashAndDeploy(newCatalog);
  }

  /** Runs one round of the periodic checkpoints, which this server does not schedule by itself. */
  public void checkpointMatches(int maxCount) {
    requireNonNull(process).getShard().checkpointMatches(maxCount);
    runDueTasks();
  }

  /** Counts the suspended matches that the server has found, by game, version and cause. */
  public Map<Suspension, Long> countSuspendedMatches() {
    return process == null ? Map.of() : process.getSuspendedMatches().countMatches();
  }

  /** Sets the store's mode, and records it for {@link #isStoreFailing}. */
  public void setStoreMode(MemoryStore.Mode mode) {
    if (storeFailing) {
      storeRecoveredAt = loop.now();
    }
    storeFailing = mode == MemoryStore.Mode.DOWN || mode == MemoryStore.Mode.UNKNOWN_RESULT;
    store.setMode(mode);
  }

  /**
   * Returns whether a room may reply {@code UNAVAILABLE}: {@link #setStoreMode} makes commits fail,
   * or did so earlier in the current millisecond.
   */
  public boolean isStoreFailing() {
    return storeFailing || loop.now() == storeRecoveredAt;
  }

  /** Returns the total running time of all processes, which excludes outages. */
  public long getUptimeMs() {
    return previousUptimeMs + (process == null ? 0 : process.getUptimeMs());
  }

  /** Returns the number of rooms in memory. */
  public int getRoomCount() {
    return process == null ? 0 : process.getShard().getRoomCount();
  }

  /**
   * Returns the stored results of matches and duels, oldest first. Recording stops if the caller
   * replaces the store's {@linkplain MemoryStore#onWrite write listener}.
   */
  public List<SideWrite.PlayerResult> listResults() {
    return List.copyOf(results);
  }

  /** See {@link MemoryStore#getLastFinishedMatch}. */
  public MatchReplayer getLastFinishedMatch(String roomId) {
    return store.getLastFinishedMatch(roomId);
  }

  private void recordResults(RoomWrite write) {
    for (SideWrite sideWrite : write.sideWrites()) {
      if (sideWrite instanceof SideWrite.PlayerResult result) {
        results.add(result);
      }
    }
  }

  private void stopProcess() {
    previousUptimeMs = getUptimeMs();
    if (process != null) {
      process.kill();
    }
    process = null;
    store.crash();
    setStoreMode(MemoryStore.Mode.WORKING);
    killListeners.forEach(Runnable::run);
  }

  private void startProcess() {
    process = new ServerProcess(loop, jitter.nextTimerDelayMs(), this::createContext);
    store.rooms().listLiveRooms().join().forEach(process.getShard()::recoverRoom);
    process.getShard().reportIdleSuspensions(_ -> true);
    for (Runnable action : actionsAwaitingRestart) {
      loop.schedule(jitter.nextReconnectDelayMs(), () -> runWhenUp(action));
    }
    actionsAwaitingRestart.clear();
  }

  private ShardContext createContext(EventLoop processLoop) {
    return contextDecorator.apply(
        new ShardContext(
            catalog,
            store,
            Optional.empty(),
            this,
            processLoop,
            idRandom,
            () -> Seed.generate(seedRandom),
            botTask -> processLoop.schedule(jitter.nextBotDelayMs(), botTask),
            jitter.nextCommitIntervalMs(),
            EngineMetrics.NONE,
            // It logs from a timer, which never fires on a loop that nobody advances.
            new SuspendedMatches(suspensionExpected ? new FakeEventLoop() : processLoop)));
  }
}
