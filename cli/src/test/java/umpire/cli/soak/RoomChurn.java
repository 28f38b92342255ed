package umpire.cli.soak;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import umpire.api.Chance;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.LoadShedding;
import umpire.cli.harness.RawSocket;
import umpire.cli.harness.Waits;

/** Keeps a number of sockets open, in rooms of all games that are created, played and left. */
final class RoomChurn implements AutoCloseable {
  /**
   * How the players behave.
   *
   * @param rampUp the period over which they first connect
   * @param abandonsRooms whether they also leave rooms and sockets without closing them, which a
   *     server takes minutes to clean up
   */
  record Behavior(
      Duration rampUp, Duration meanRoomTime, Duration meanMoveInterval, boolean abandonsRooms) {}

  private final URI server;
  private final Behavior behavior;
  private final ChurnCounters counters = new ChurnCounters();
  private final Queue<String> failures = new ConcurrentLinkedQueue<>();
  private final Queue<RawSocket> unresponsiveSockets = new ConcurrentLinkedQueue<>();

  /** Limits concurrent room setups, so that a loaded machine slows the churn and fails nothing. */
  private final Semaphore setupPermits = new Semaphore(16, true);

  private final CountDownLatch stopSignal = new CountDownLatch(1);
  private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();

  RoomChurn(URI server, int socketCount, Behavior behavior, long seed) {
    this.server = server;
    this.behavior = behavior;
    var random = new SplittableRandom(seed);
    for (int group = 0, playerCount = 0; playerCount < socketCount; group++) {
      GameSetup setup = GameSetup.ALL.get(group % GameSetup.ALL.size());
      Chance chance = random.split()::nextLong;
      Duration startDelay = behavior.rampUp().multipliedBy(playerCount).dividedBy(socketCount);
      executor.execute(() -> runGroup(setup, chance, startDelay));
      playerCount += setup.playerCount();
    }
  }

  /** Makes every player leave. Unresponsive sockets stay open, for the server to close. */
  void stop() {
    stopSignal.countDown();
    executor.close();
  }

  List<String> listFailures() {
    return List.copyOf(failures);
  }

  @Override
  public String toString() {
    return counters.toString();
  }

  @Override
  public void close() throws IOException {
    stop();
    for (RawSocket socket : unresponsiveSockets) {
      socket.close();
    }
  }

  /** A group enters its next room before it leaves the last, so the socket count never drops. */
  private void runGroup(GameSetup setup, Chance chance, Duration startDelay) {
    try {
      awaitStop(startDelay);
      SoakRoom room = startRoom(setup, chance);
      Instant leaveAt = Instant.now().plus(addJitter(behavior.meanRoomTime(), chance));
      while (!awaitStop(addJitter(behavior.meanMoveInterval(), chance))) {
        room.playTurn();
        if (Instant.now().isAfter(leaveAt)) {
          SoakRoom nextRoom = startRoom(setup, chance);
          room.leave(unresponsiveSockets::add);
          room = nextRoom;
          leaveAt = Instant.now().plus(addJitter(behavior.meanRoomTime(), chance));
        }
      }
      Waits.sleepMs(startDelay.toMillis() / 2);
      room.leave(unresponsiveSockets::add);
    } catch (IOException | InterruptedException | RuntimeException | AssertionError e) {
      failures.add(setup + ": " + e);
    }
  }

  private SoakRoom startRoom(GameSetup setup, Chance chance) throws InterruptedException {
    while (true) {
      var room = new SoakRoom(server, setup, behavior.abandonsRooms(), counters, chance);
      setupPermits.acquire();
      try {
        room.start();
        return room;
      } catch (AssertionError e) {
        if (!LoadShedding.isReportedIn(e.getMessage())) {
          throw e;
        }
        counters.shedGroups().increment();
        room.abortSockets();
        Waits.sleepMs(LoadShedding.RETRY_DELAY_MS);
      } finally {
        setupPermits.release();
      }
    }
  }

  /** Returns whether {@link #stop} was called within {@code timeout}. */
  private boolean awaitStop(Duration timeout) throws InterruptedException {
    return stopSignal.await(timeout.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static Duration addJitter(Duration mean, Chance chance) {
    return mean.multipliedBy(chance.between(20, 180)).dividedBy(100);
  }
}
