package umpire.testkit.simulate.fault;

import java.util.List;
import umpire.api.Chance;
import umpire.engine.spi.EventLoop;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.simulate.client.SimulatedClient;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.Trace;

/**
 * Decides when faults occur and of which kind. Each is scheduled shortly after a write.
 *
 * <p>Each run draws its own fault rate and budget, so some runs have no faults and some have
 * overlapping ones. The budget is finite, so a match that still does not end has stalled.
 */
public final class FaultInjector {
  private static final int MAX_INJECTION_DELAY_MS = 4 * SimulatedClient.TICK_MS;

  private final EventLoop loop;
  private final Trace trace;
  private final Chance chance;
  private final List<SimulatedClient> clients;
  private final ClientFaults clientFaults;
  private final ServerFaults serverFaults;
  private final GameUnderTest<?, ?, ?, ?> game;
  private final boolean allowRoomChanges;
  private final int meanWritesPerFault;
  private int remainingFaultCount;

  /** Creates an injector for {@code clients}, to which the caller may add later. */
  public FaultInjector(
      GameUnderTest<?, ?, ?, ?> game,
      FakeServer server,
      Trace trace,
      Chance chance,
      List<SimulatedClient> clients) {
    this.game = game;
    this.trace = trace;
    this.chance = chance;
    this.clients = clients;
    loop = server.getLoop();
    clientFaults = new ClientFaults(game, loop, chance);
    serverFaults = new ServerFaults(game, server, trace, chance, clients);
    allowRoomChanges = game.hasLedger();
    meanWritesPerFault = chance.pick(game.isWorld() ? List.of(8, 20) : List.of(1, 3, 8, 20));
    remainingFaultCount = chance.below(game.isWorld() ? 40 : 20);
  }

  public void start() {
    trace.addWriteListener(_ -> maybeScheduleFault());
    if (game.hasLobby()) {
      trace.addWriteListener(_ -> maybeScheduleSleep());
    }
    maybeScheduleFault();
    // A match may end after two commands, so the first commands need faults too.
    for (SimulatedClient client : clients) {
      if (chance.below(2 * meanWritesPerFault) == 0) {
        clientFaults.addCommandFault(client);
      }
    }
  }

  private void maybeScheduleFault() {
    if (remainingFaultCount > 0 && chance.below(meanWritesPerFault) == 0) {
      remainingFaultCount--;
      loop.schedule(chance.below(MAX_INJECTION_DELAY_MS), this::injectRandomFault);
    }
  }

  private void maybeScheduleSleep() {
    if (remainingFaultCount > 0
        && isBetweenMatches()
        && chance.below(2 * meanWritesPerFault) == 0) {
      remainingFaultCount--;
      loop.schedule(
          chance.below(SimulatedClient.TICK_MS),
          () -> {
            if (isBetweenMatches()) {
              clientFaults.sleepBetweenMatches(chance.pick(clients));
            }
          });
    }
  }

  private boolean isBetweenMatches() {
    return !trace.hasUnfinishedMatch(game.getHomeRoomId());
  }

  private void injectRandomFault() {
    SimulatedClient client = chance.pick(clients);
    // The number of labels in a case is that fault's weight.
    switch (chance.below(allowRoomChanges ? 20 : 16)) {
      case 0, 1, 2, 3 -> clientFaults.addCommandFault(client);
      case 4 -> client.sendRandomMove();
      case 5, 6 -> clientFaults.dropConnection(client);
      case 7 -> clientFaults.maybeLeaveRoom(client);
      case 8 -> clientFaults.maybeSendBurst(client);
      case 9, 10, 11, 12, 13, 14, 15 -> serverFaults.injectFault();
      default -> clientFaults.switchRoomTemporarily(client);
    }
  }
}
