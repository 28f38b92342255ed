package umpire.testkit.simulate.fault;

import java.util.List;
import umpire.api.Chance;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.MemoryStore.Mode;
import umpire.testkit.simulate.client.SimulatedClient;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.EventFormatter;
import umpire.testkit.simulate.trace.FaultType;
import umpire.testkit.simulate.trace.Trace;

/**
 * Injects stalls, store failures, crashes and deploys, one at a time. Each but a stall begins by
 * delaying commits, so that some are in flight when the failure occurs.
 */
final class ServerFaults {
  private static final int MAX_COMMIT_DELAY_MS = 1500;
  private static final int MAX_STORE_FAULT_MS = 2000;

  /** The time for which the real client waits for a reply before it closes its socket. */
  private static final int CLIENT_TIMEOUT_MS = 4000;

  /** What follows the commit delay. Reordering the constants changes the match of every seed. */
  private enum Scenario {
    COMMITS_SUCCEED,
    STORE_OUTAGE,
    UNKNOWN_RESULT,
    CRASH_AFTER_COMMIT,
    CRASH_BEFORE_COMMIT,
    DEPLOY_AFTER_COMMIT,
    DEPLOY_DURING_COMMIT
  }

  private final FakeServer server;
  private final Trace trace;
  private final Chance chance;
  private final List<String> roomIds;
  private final List<SimulatedClient> clients;
  private final ServerRestarter restarter;
  private long faultEndsAt;

  ServerFaults(
      GameUnderTest<?, ?, ?, ?> game,
      FakeServer server,
      Trace trace,
      Chance chance,
      List<SimulatedClient> clients) {
    this.server = server;
    this.trace = trace;
    this.chance = chance;
    this.clients = clients;
    roomIds = game.listRoomIds();
    restarter = new ServerRestarter(game, server, trace, chance, clients);
  }

  /** Starts a random fault, unless the previous one is still active. */
  void injectFault() {
    if (server.getLoop().now() <= faultEndsAt) {
      return;
    }
    faultEndsAt = Long.MAX_VALUE;
    if (chance.below(6) == 0) {
      stallServer();
      return;
    }
    int commitDelayMs = chance.between(1, MAX_COMMIT_DELAY_MS);
    Scenario scenario = chance.pick(List.of(Scenario.values()));
    server.setStoreMode(Mode.SLOW);
    server.getLoop().schedule(commitDelayMs, () -> applyScenario(scenario, commitDelayMs));
  }

  private void stallServer() {
    // 400 s exceeds any grace period.
    int durationMs = chance.between(1, chance.pick(List.of(2000, 20_000, 400_000)));
    recordFault(
        FaultType.STALL, "the server stalls for " + EventFormatter.formatSeconds(durationMs));
    trace.getMonitor().recordStall(durationMs);
    server.stall(durationMs);
    server.getLoop().schedule(durationMs, this::endFault);
    if (durationMs > CLIENT_TIMEOUT_MS && chance.below(2) == 0) {
      SimulatedClient client = chance.pick(clients);
      int offlineMs = durationMs - CLIENT_TIMEOUT_MS + chance.between(1, CLIENT_TIMEOUT_MS);
      server.getLoop().schedule(CLIENT_TIMEOUT_MS, () -> client.dropConnection(0, offlineMs));
    }
  }

  private void applyScenario(Scenario scenario, int commitDelayMs) {
    trace.getMonitor().recordDelayEnd();
    int durationMs = chance.between(1, MAX_STORE_FAULT_MS);
    String duration = EventFormatter.formatSeconds(durationMs);
    switch (scenario) {
      case COMMITS_SUCCEED -> {
        recordFault(
            FaultType.SLOW_COMMIT,
            "commits were delayed for " + EventFormatter.formatSeconds(commitDelayMs));
        setStoreModeTemporarily(Mode.WORKING, 0);
      }
      case STORE_OUTAGE -> {
        recordFault(FaultType.STORE_OUTAGE, "the store is down for " + duration);
        setStoreModeTemporarily(Mode.DOWN, durationMs);
      }
      case UNKNOWN_RESULT -> {
        recordFault(
            FaultType.UNKNOWN_COMMIT_RESULT,
            "for " + duration + " commits are stored, but reported as failed");
        setStoreModeTemporarily(Mode.UNKNOWN_RESULT, durationMs);
      }
      case CRASH_AFTER_COMMIT -> {
        server.setStoreMode(Mode.WORKING);
        restarter.crash("after", this::endFault);
      }
      case CRASH_BEFORE_COMMIT -> restarter.crash("before", this::endFault);
      case DEPLOY_AFTER_COMMIT -> {
        server.setStoreMode(Mode.WORKING);
        restarter.deploy(this::endFault);
      }
      case DEPLOY_DURING_COMMIT -> {
        // A crash loses the commits in flight, and an orderly shutdown waits for them.
        restarter.deploy(this::endFault);
        server.getLoop().execute(() -> server.setStoreMode(Mode.WORKING));
      }
    }
  }

  private void setStoreModeTemporarily(Mode mode, int durationMs) {
    server.setStoreMode(mode);
    server
        .getLoop()
        .schedule(
            durationMs,
            () -> {
              server.setStoreMode(Mode.WORKING);
              endFault();
            });
  }

  private void endFault() {
    faultEndsAt = server.getLoop().now();
  }

  private void recordFault(FaultType type, String description) {
    trace.recordFault(type, roomIds, description);
  }
}
