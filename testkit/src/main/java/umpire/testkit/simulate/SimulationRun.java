package umpire.testkit.simulate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import umpire.api.Chance;
import umpire.engine.journal.JournalEntry;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Guest;
import umpire.testkit.Ledger;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.simulate.check.Invariant;
import umpire.testkit.simulate.check.InvariantViolation;
import umpire.testkit.simulate.check.ReplayedRoom;
import umpire.testkit.simulate.check.RulesErrorCheck;
import umpire.testkit.simulate.check.Timeline;
import umpire.testkit.simulate.client.RoomPlan;
import umpire.testkit.simulate.client.SimulatedClient;
import umpire.testkit.simulate.fault.FaultInjector;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.FaultType;
import umpire.testkit.simulate.trace.ServerMonitor;
import umpire.testkit.simulate.trace.Trace;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * One seed of a simulation: a server, its clients, and the trace of their match.
 *
 * <p>The clients and the fault injector share one random stream. Adding, removing or reordering a
 * draw in any of them changes the match that every seed plays.
 */
final class SimulationRun {
  /** A step advances the clock to the next scheduled task. */
  private static final int MAX_STEPS = 100_000;

  /** A match that adds more journal entries than this is treated as non-terminating. */
  private static final int MAX_JOURNAL_ENTRIES = 10_000;

  private static final long WORLD_DURATION_MS = 90_000;
  private static final long OPEN_SEATING_DURATION_MS = 1_800_000;
  private static final long DRAIN_TIMEOUT_MS = 1_800_000;

  private final SimulationConfig<?, ?, ?, ?> config;
  private final GameUnderTest<?, ?, ?, ?> game;
  private final long seed;
  private final boolean injectFaults;
  private final String homeRoomId;
  private final Chance chance;
  private final FakeServer server;
  private final Trace trace;
  private final RoomPlan plan;
  private final List<SimulatedClient> clients = new ArrayList<>();

  private SimulationRun(SimulationConfig<?, ?, ?, ?> config, long seed, boolean injectFaults) {
    this.injectFaults = injectFaults;
    this.config = config;
    this.seed = seed;
    game = config.game();
    homeRoomId = game.getHomeRoomId();
    var random = new SplittableRandom(seed);
    chance = random::nextLong;
    server =
        FakeServer.startWithJitter(
            game.getVersions().original(), random.split(), config.contextDecorator());
    trace = new Trace(new ServerMonitor(server::getUptimeMs, server::isStoreFailing));
    plan =
        injectFaults
            ? RoomPlanner.drawVariedPlan(config, chance)
            : RoomPlanner.drawPlainPlan(config, chance);
    server.getStore().onWrite(trace::recordWrite);
  }

  /** Plays the match of {@code seed}. Throws {@link Failure} if it stalls or the code throws. */
  static SimulationRun playWithFaults(SimulationConfig<?, ?, ?, ?> config, long seed) {
    return new SimulationRun(config, seed, /* injectFaults= */ true).playMatch();
  }

  /** As {@link #playWithFaults}, but plays one unrated match with no faults and no bots. */
  static SimulationRun playWithoutFaults(SimulationConfig<?, ?, ?, ?> config, long seed) {
    return new SimulationRun(config, seed, /* injectFaults= */ false).playMatch();
  }

  /** Checks the trace, or throws {@link Failure}. Each call replays the journals again. */
  RunResult checkInvariants() {
    return convertErrorsToFailure(() -> {
      var checker = new InvariantChecker<>(config, trace);
      var counts = new HashMap<>(trace.getFaultCounts());
      counts.putAll(
          checker.checkAll(
              () -> new Ledger(server.getStore().getLedger(game.getManifest().id())),
              !plan.ratedPlayers().isEmpty(),
              new SplittableRandom(~seed)::nextLong));
      ReplayedRoom finalState =
          checker.getTimeline(homeRoomId).getMatches().stream()
              .findFirst()
              .orElseThrow(this::createStallViolation)
              .finalState();
      Match match = finalState.match().orElseThrow();
      return new RunResult(
          match.getNextSeat(),
          finalState.endEntry().map(JournalEntry.MatchEnded::outcome),
          match.getEventCount(),
          match.getLastEventTime(),
          counts);
    });
  }

  Timeline replayHomeRoom() {
    return new Timeline(game.getDefinition(), homeRoomId, trace.getJournal(homeRoomId));
  }

  private SimulationRun playMatch() {
    return convertErrorsToFailure(() -> {
      connectClients();
      trace.addWriteListener(entries -> entries.forEach(this::handleEntry));
      if (injectFaults) {
        new FaultInjector(game, server, trace, chance, clients).start();
      }
      try {
        if (game.hasLobby()) {
          playUntilMatchEnds();
        } else {
          playUntilClientsLeave();
        }
      } catch (InvariantViolation livenessViolation) {
        // Another violation may be the cause of this one, and is then the more useful report.
        checkInvariants();
        throw livenessViolation;
      }
      return this;
    });
  }

  private void connectClients() {
    while (clients.size() < plan.seatCount() - plan.botCount()) {
      addPlayer();
    }
    addClient(Optional.empty());
  }

  private void addPlayer() {
    Guest guest = RoomPlanner.createGuest(clients.size());
    addClient(Optional.of(server.addGuest(guest.id(), guest.name())));
  }

  private void addClient(Optional<Guest> guest) {
    clients.add(
        new SimulatedClient(
            game, server, trace, chance, guest, plan, config.createMoveChooser(chance)));
    clients.getLast().switchRoom(homeRoomId);
  }

  /** Counts the parts of the plan that took effect, and replaces a player kicked from the lobby. */
  private void handleEntry(JournalEntry entry) {
    switch (entry) {
      case JournalEntry.MarkedRated _ -> trace.countFault(FaultType.RATED_ROOM);
      case JournalEntry.MatchStarted start when game.hasLobby() && start.setup().number() > 1 ->
          trace.countFault(FaultType.REMATCH);
      case JournalEntry.Kicked _ -> {
        trace.countFault(FaultType.KICK);
        if (trace.countEntries(homeRoomId, JournalEntry.MatchStarted.class) == 0) {
          server.getLoop().execute(this::addPlayer);
        }
      }
      default -> {}
    }
  }

  private void playUntilMatchEnds() {
    boolean idle = runUntilIdle(Long.MAX_VALUE);
    if (trace.hasUnfinishedMatch(homeRoomId)
        || trace.countEntries(homeRoomId, JournalEntry.MatchEnded.class) == 0) {
      throw idle
          ? createStallViolation()
          : new InvariantViolation(
              Invariant.PROGRESS,
              trace.getEndPosition(homeRoomId),
              "The step or journal entry limit was reached, and the match has not ended after %d minutes."
                  .formatted(server.getUptimeMs() / 60_000));
    }
  }

  private void playUntilClientsLeave() {
    boolean idle = runUntilIdle(game.isWorld() ? WORLD_DURATION_MS : OPEN_SEATING_DURATION_MS);
    if (idle && !game.isWorld() && clients.stream().anyMatch(SimulatedClient::isAwaited)) {
      throw createStallViolation();
    }
    clients.forEach(SimulatedClient::leaveRoom);
    runUntilIdle(DRAIN_TIMEOUT_MS);
  }

  /**
   * Returns true once no task is scheduled, or false if a limit is reached first.
   *
   * @param timeoutMs the limit on playable time, which excludes outages
   */
  private boolean runUntilIdle(long timeoutMs) {
    long startMs = getPlayableMs();
    int maxJournalSize = trace.getJournalSize(homeRoomId) + MAX_JOURNAL_ENTRIES * plan.matchCount();
    for (int step = 0;
        step < MAX_STEPS * plan.matchCount()
            && trace.getJournalSize(homeRoomId) < maxJournalSize
            && getPlayableMs() - startMs < timeoutMs;
        step++) {
      Optional<Long> delayMs = server.getLoop().getNextTaskDelay();
      if (delayMs.isEmpty()) {
        clients.forEach(this::requireNoPendingRequest);
        return true;
      }
      server.getLoop().advance(delayMs.get());
    }
    return false;
  }

  private long getPlayableMs() {
    return trace.getMonitor().getStatus().playableMs();
  }

  private void requireNoPendingRequest(SimulatedClient client) {
    Optional<String> request = client.describePendingRequest();
    if (request.isPresent()) {
      throw new InvariantViolation(
          Invariant.EXACTLY_ONCE,
          trace.getEndPosition(client.getRoomId()),
          client + " received no reply to " + request.get());
    }
  }

  private InvariantViolation createStallViolation() {
    List<String> awaitedClients =
        clients.stream().filter(SimulatedClient::isAwaited).map(SimulatedClient::toString).toList();
    String message =
        awaitedClients.isEmpty()
            ? "No task is scheduled, and the game awaits no client."
            : "No task is scheduled. The game awaits "
                + String.join(" and ", awaitedClients)
                + ", who found no move that the rules accept."
                + (config.usesOnlyRandomMoves()
                    ? " Moves were generated at random, because the game has no bot."
                    : "");
    return new InvariantViolation(Invariant.PROGRESS, trace.getEndPosition(homeRoomId), message);
  }

  private <T> T convertErrorsToFailure(Supplier<T> action) {
    InvariantViolation violation;
    try {
      return action.get();
    } catch (InvariantViolation thrown) {
      violation = thrown;
    } catch (RulesError error) {
      violation = RulesErrorCheck.toViolation(trace.getEndPosition(homeRoomId), error);
    } catch (RuntimeException error) {
      violation =
          new InvariantViolation(
              Invariant.NO_ENGINE_ERROR, trace.getEndPosition(homeRoomId), error.toString(), error);
    }
    throw new Failure(
        game.getManifest().id(),
        seed,
        violation,
        TraceFormatter.formatTail(trace, violation.getPosition()));
  }
}
