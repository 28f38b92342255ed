package umpire.testkit.simulate.fault;

import java.util.List;
import umpire.api.Chance;
import umpire.engine.match.GameCatalog;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.simulate.client.SimulatedClient;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.EventFormatter;
import umpire.testkit.simulate.trace.FaultType;
import umpire.testkit.simulate.trace.Trace;

/** Stops and restarts the server, with the same games or with others. */
final class ServerRestarter {
  private static final int MAX_SHORT_OUTAGE_MS = 2000;
  private static final int MAX_LONG_OUTAGE_MS = 120_000;

  /**
   * A room waits 30 s for its players after a restart, and a rated one then allows 30 s offline.
   */
  private static final int MAX_RECONNECT_DELAY_MS = 100_000;

  private final GameUnderTest<?, ?, ?, ?> game;
  private final FakeServer server;
  private final Trace trace;
  private final Chance chance;
  private final List<SimulatedClient> clients;

  ServerRestarter(
      GameUnderTest<?, ?, ?, ?> game,
      FakeServer server,
      Trace trace,
      Chance chance,
      List<SimulatedClient> clients) {
    this.game = game;
    this.server = server;
    this.trace = trace;
    this.chance = chance;
    this.clients = clients;
  }

  /** Kills the server, and runs {@code onRestarted} once it is up again. */
  void crash(String timing, Runnable onRestarted) {
    recordFault(
        FaultType.CRASH, "the server is killed " + timing + " in-flight commits are stored");
    restartWith(server.getCatalog(), /* rulesMissing= */ false, onRestarted);
  }

  /**
   * Deploys a higher version that has a migration, or else suspends the matches until a rollback.
   * Runs {@code onFinished} once the server is up with rules that can continue them.
   */
  void deploy(Runnable onFinished) {
    stopServer(() -> {
      if (canSuspendEveryRoom() && chance.below(2) == 0) {
        suspendAndRollBack(onFinished);
      } else {
        recordFault(FaultType.DEPLOY, "a version with a migration is deployed");
        restartWith(game.getVersions().upgraded(), /* rulesMissing= */ false, onFinished);
      }
    });
  }

  /** Any other room could start a match that the rolled-back version cannot continue. */
  private boolean canSuspendEveryRoom() {
    return trace.hasUnfinishedMatch(game.getHomeRoomId())
        && game.listRoomIds().stream()
            .allMatch(
                roomId -> trace.getJournalSize(roomId) == 0 || trace.hasUnfinishedMatch(roomId));
  }

  private void suspendAndRollBack(Runnable onFinished) {
    GameCatalog previousCatalog = server.getCatalog();
    // A player of a game with a ledger could create the second room under the incompatible version.
    boolean removeGame = game.hasLedger() || chance.below(2) == 0;
    recordFault(
        FaultType.SUSPENSION,
        removeGame ? "the game is uninstalled" : "a version with no migration is deployed");
    Runnable rollBack =
        () -> {
          game.listRoomIds()
              .forEach(roomId -> trace.addAnnotation(roomId, "the deploy is rolled back"));
          restartWith(previousCatalog, /* rulesMissing= */ false, onFinished);
        };
    int suspensionMs = chance.between(1, chance.pick(List.of(10_000, MAX_LONG_OUTAGE_MS)));
    restartWith(
        removeGame ? new GameCatalog() : game.getVersions().incompatible(),
        /* rulesMissing= */ true,
        () -> server.getLoop().schedule(suspensionMs, () -> stopServer(rollBack)));
  }

  /** Runs {@code kill} at once, as in a crash, or else after an orderly shutdown. */
  @SuppressWarnings("FutureReturnValueIgnored") // A drain cannot fail.
  private void stopServer(Runnable kill) {
    if (chance.below(2) == 0) {
      kill.run();
    } else {
      game.listRoomIds().forEach(roomId -> trace.addAnnotation(roomId, "the server shuts down"));
      trace.getMonitor().recordShutdown();
      server.drain().thenRunAsync(kill, server.getLoop());
    }
  }

  private void restartWith(GameCatalog catalog, boolean rulesMissing, Runnable onRestarted) {
    int outageMs = chance.between(1, chance.pick(List.of(MAX_SHORT_OUTAGE_MS, MAX_LONG_OUTAGE_MS)));
    if (chance.below(8) == 0) {
      int delayMs = chance.between(1, MAX_RECONNECT_DELAY_MS);
      recordFault(
          FaultType.LATE_RECONNECT,
          "the clients reconnect " + EventFormatter.formatSeconds(delayMs) + " after the restart");
      clients.forEach(client -> client.dropConnection(0, outageMs + delayMs));
    }
    server.setCatalog(catalog, rulesMissing);
    server.kill(outageMs);
    trace.getMonitor().recordStop(rulesMissing);
    server.getLoop().schedule(outageMs, onRestarted);
  }

  private void recordFault(FaultType type, String description) {
    trace.recordFault(type, game.listRoomIds(), description);
  }
}
