package umpire.testkit.simulate.fault;

import java.util.List;
import umpire.api.Chance;
import umpire.engine.spi.EventLoop;
import umpire.testkit.simulate.client.CommandFault;
import umpire.testkit.simulate.client.SimulatedClient;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.EventFormatter;
import umpire.testkit.simulate.trace.FaultType;

/** Injects faults into one client at a time. A fault that does not apply to it is skipped. */
final class ClientFaults {
  private static final int MAX_DETECTION_DELAY_MS = 30_000;
  private static final int MAX_ROOM_CHANGE_MS = 10_000;

  /** With the client's other commands, a burst stays within the 256 ids that a room remembers. */
  private static final int MAX_BURST_SIZE = 200;

  private static final int MIN_BURST_SIZE = 40;

  private final GameUnderTest<?, ?, ?, ?> game;
  private final EventLoop loop;
  private final Chance chance;
  private boolean burstSent;

  ClientFaults(GameUnderTest<?, ?, ?, ?> game, EventLoop loop, Chance chance) {
    this.game = game;
    this.loop = loop;
    this.chance = chance;
  }

  void addCommandFault(SimulatedClient client) {
    client.addCommandFault(chance.pick(List.of(CommandFault.values())));
  }

  void dropConnection(SimulatedClient client) {
    // 400 s exceeds any grace period, but would leave a world empty for most of its short run.
    int maxOfflineMs = game.isWorld() ? 60_000 : 400_000;
    int offlineMs =
        chance.between(1, chance.pick(List.of(1000, 1000, 10_000, 10_000, maxOfflineMs)));
    if (client.isConnected()) {
      client.recordFault(
          FaultType.DROPPED_CONNECTION,
          "disconnects for " + EventFormatter.formatSeconds(offlineMs));
      int detectionDelayMs = chance.below(2) == 0 ? 0 : chance.below(MAX_DETECTION_DELAY_MS);
      client.dropConnection(detectionDelayMs, offlineMs);
    }
  }

  /** The client must be in a lobby or on an end screen. It returns after more than a minute. */
  void sleepBetweenMatches(SimulatedClient client) {
    int offlineMs = chance.between(61_000, 400_000);
    if (client.isSeated()) {
      client.recordFault(FaultType.SLEEP, "sleeps for " + EventFormatter.formatSeconds(offlineMs));
      client.dropConnection(0, offlineMs);
    }
  }

  /** A run has at most one burst, which can have more commands than the rest of its match. */
  void maybeSendBurst(SimulatedClient client) {
    if (!burstSent && client.isSeated() && chance.below(2) == 0) {
      burstSent = true;
      int maxSize = chance.below(4) == 0 ? MAX_BURST_SIZE : MIN_BURST_SIZE + 10;
      client.sendBurst(chance.between(MIN_BURST_SIZE, maxSize));
    }
  }

  void maybeLeaveRoom(SimulatedClient client) {
    if (client.isAwaited() && chance.below(4) == 0) {
      client.recordFault(FaultType.MID_MATCH_DEPARTURE, "decides to leave");
      client.leaveRoom();
    }
  }

  void switchRoomTemporarily(SimulatedClient client) {
    String targetRoomId = chance.pick(game.listRoomIds());
    if (client.isSeated() && !targetRoomId.equals(client.getRoomId())) {
      client.recordFault(FaultType.ROOM_CHANGE, "switches rooms temporarily");
      client.recordDeparture();
      client.switchRoom(targetRoomId);
      loop.schedule(
          chance.between(1, MAX_ROOM_CHANGE_MS), () -> client.switchRoom(game.getHomeRoomId()));
    }
  }
}
