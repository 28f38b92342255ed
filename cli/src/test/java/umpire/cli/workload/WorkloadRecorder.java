package umpire.cli.workload;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** Collects what the players of a workload observe. Any thread may use it. */
final class WorkloadRecorder {
  private final Queue<PlayedMatch> matches = new ConcurrentLinkedQueue<>();
  private final Queue<String> violations = new ConcurrentLinkedQueue<>();
  private final LongAdder moveCount = new LongAdder();
  private final LongAdder resendCount = new LongAdder();

  void recordMatch(PlayedMatch match) {
    matches.add(match);
  }

  void recordViolation(String violation) {
    violations.add(violation);
  }

  void recordMove() {
    moveCount.increment();
  }

  void recordResend() {
    resendCount.increment();
  }

  List<PlayedMatch> listMatches() {
    return List.copyOf(matches);
  }

  List<String> listViolations() {
    return List.copyOf(violations);
  }

  @Override
  public String toString() {
    return "%d acknowledged moves, %d unanswered commands resent, finished matches %s"
        .formatted(
            moveCount.sum(),
            resendCount.sum(),
            matches.stream().collect(groupingBy(PlayedMatch::gameId, TreeMap::new, counting())));
  }
}
