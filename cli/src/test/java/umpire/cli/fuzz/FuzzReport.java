package umpire.cli.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import umpire.engine.protocol.Refusal;

/** Counts the commands of a fuzz run, and collects its failures. Any thread may use it. */
final class FuzzReport {
  /** The result of a command whose socket closed, or whose response was only checked for a 5xx. */
  static final String NO_CODE = "no code";

  /** The result of a command that was refused by load shedding. */
  static final String SHED = "shed";

  private static final Set<String> FAILURE_RESULTS =
      Set.of(Refusal.UNAVAILABLE, Refusal.RULES_ERROR, "");
  private static final Set<String> UNEVALUATED_RESULTS =
      Set.of(Refusal.BAD_REQUEST, Refusal.TOO_LARGE, Refusal.RATE_LIMITED, NO_CODE, SHED);

  private final Map<String, Long> countsByPhase = new ConcurrentSkipListMap<>();
  private final Map<String, Long> countsByStrategy = new ConcurrentSkipListMap<>();
  private final Map<String, Long> countsByResult = new ConcurrentSkipListMap<>();
  private final Queue<String> failures = new ConcurrentLinkedQueue<>();
  private final AtomicLong commandCount = new AtomicLong();

  /** Returns the first 400 bytes as printable ASCII. */
  static String escapeBytes(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1)
        .chars()
        .limit(400)
        .mapToObj(c -> c >= ' ' && c <= '~' ? Character.toString(c) : "\\x%02x".formatted(c))
        .collect(Collectors.joining());
  }

  List<String> listFailures() {
    return List.copyOf(failures);
  }

  Set<String> getPhases() {
    return countsByPhase.keySet();
  }

  long getCommandCount() {
    return commandCount.get();
  }

  /** Returns the number of commands that were accepted, or refused by a room or its rules. */
  long getEvaluatedCount() {
    return getCommandCount()
        - UNEVALUATED_RESULTS.stream()
            .mapToLong(result -> countsByResult.getOrDefault(result, 0L))
            .sum();
  }

  /**
   * Counts a command to a room, and checks its result.
   *
   * @param strategy how the command was generated
   */
  void recordCommand(String phase, String strategy, String result, byte[] input) {
    countsByPhase.merge(phase, 1L, Long::sum);
    countsByStrategy.merge(strategy, 1L, Long::sum);
    countsByResult.merge(result, 1L, Long::sum);
    checkResult(phase, strategy, result, input);
    if (commandCount.incrementAndGet() % 100_000 == 0) {
      System.out.println(this);
    }
  }

  /** Records a failure if {@code result} indicates one, and counts nothing. */
  void checkResult(String context, String strategy, String result, byte[] input) {
    if (FAILURE_RESULTS.contains(result)) {
      recordFailure("%s, %s: %s got %s".formatted(context, strategy, escapeBytes(input), result));
    }
  }

  void recordFailure(String description) {
    failures.add(description);
  }

  @Override
  public String toString() {
    return "%d commands, %d evaluated by a room%nBy strategy: %s%nBy result: %s%nBy phase: %s"
        .formatted(
            getCommandCount(),
            getEvaluatedCount(),
            countsByStrategy,
            countsByResult,
            countsByPhase);
  }
}
