package umpire.cli.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;

/**
 * Plays consecutive matches of all five games over real sockets, through any failure of the
 * servers, and records what was acknowledged. The servers need a high {@code --rate-scale}.
 *
 * {@snippet :
 * try (var workload = new GameWorkload(List.of(first, second), 2, seed)) {
 *   workload.awaitMovesSince(Instant.now());
 *   workload.setServers(List.of(second)); // Then kill the first.
 *   Duration recoveryTime = workload.awaitMovesSince(Instant.now());
 *   workload.finishMatches();
 *   assertThat(workload.findViolations(auditOutput)).isEmpty();
 * }
 * }
 */
public final class GameWorkload implements AutoCloseable {
  private final ServerPool servers = new ServerPool();
  private final WorkloadRecorder recorder = new WorkloadRecorder();
  private final List<PlayerGroup> groups = new ArrayList<>();
  private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
  private final int matchesPerGame;

  /** Starts {@code matchesPerGame} concurrent matches of each built-in game. */
  public GameWorkload(List<URI> serverUrls, int matchesPerGame, long seed) {
    this(serverUrls, GameSetup.ALL, matchesPerGame, seed);
  }

  public GameWorkload(List<URI> serverUrls, List<GameSetup> setups, int matchesPerGame, long seed) {
    this.matchesPerGame = matchesPerGame;
    setServers(serverUrls);
    var random = new SplittableRandom(seed);
    for (int i = 0; i < matchesPerGame; i++) {
      for (GameSetup setup : setups) {
        groups.add(
            new PlayerGroup(servers, recorder, setup, groups.size(), random.split()::nextLong));
      }
    }
    groups.forEach(executor::execute);
  }

  /**
   * Sets the servers for new connections; open connections are kept. The players of a room start at
   * different indexes, and try the next server after a failure or a timeout. While the list is
   * empty, they wait.
   */
  public void setServers(List<URI> serverUrls) {
    servers.setUrls(serverUrls);
  }

  /**
   * Waits until every running match has an acknowledged move that was first sent after {@code
   * start}. Throws at any violation.
   *
   * @return the time since {@code start}
   */
  public Duration awaitMovesSince(Instant start) {
    return awaitMovesSince(start, _ -> true);
  }

  /** As {@link #awaitMovesSince(Instant)}, for the games that {@code isAwaited} accepts. */
  public Duration awaitMovesSince(Instant start, Predicate<GameSetup> isAwaited) {
    waitUntilEveryGroup(
        "a move", group -> !isAwaited.test(group.getSetup()) || group.hasMovedSince(start));
    return Duration.between(start, Instant.now());
  }

  /** Plays each running match to its end, and starts no more. Throws at any violation. */
  public void finishMatches() {
    groups.forEach(PlayerGroup::requestStop);
    waitUntilEveryGroup("the end of the match", PlayerGroup::isStopped);
  }

  /**
   * After {@link #finishMatches}, compares what was acknowledged with what the servers have stored.
   * Each violation starts with its game's id.
   *
   * @param auditOutput of {@code umpire audit}, for a store in which no other player has items
   */
  public List<String> findViolations(String auditOutput) {
    var audit = new AuditReport(auditOutput);
    var violations = new ArrayList<>(recorder.listViolations());
    List<PlayedMatch> matches = recorder.listMatches();
    matches.forEach(match -> violations.addAll(match.findViolations(servers, audit)));
    long duelCount = matches.stream().filter(StakedDuel.class::isInstance).count();
    violations.addAll(audit.findViolations(duelCount, matchesPerGame * 2));
    return violations;
  }

  /** Summarizes what has been played so far. */
  @Override
  public String toString() {
    return recorder.toString();
  }

  @Override
  public void close() {
    executor.shutdownNow();
    executor.close();
  }

  private void waitUntilEveryGroup(String description, Predicate<PlayerGroup> condition) {
    Waits.waitUntil(
        () -> description + " of " + groups.stream().filter(condition.negate()).toList(),
        () -> {
          // Evaluated first, because a group that fails records its violation and then stops.
          boolean isMet = groups.stream().allMatch(condition);
          assertThat(recorder.listViolations()).as("violations during play").isEmpty();
          return isMet;
        });
  }
}
