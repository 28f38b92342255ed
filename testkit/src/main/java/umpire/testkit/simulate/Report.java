package umpire.testkit.simulate;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import umpire.api.Outcome;

/**
 * Statistics of the matches of a {@link Simulation}. The format of {@link #toString} is for
 * display, and may change.
 */
public final class Report {
  private final String gameId;
  private final SortedMap<Integer, Long> matchCountsBySeat = new TreeMap<>();
  private final SortedMap<Integer, Long> winCountsBySeat = new TreeMap<>();
  private final SortedMap<String, Long> matchCountsByOutcome = new TreeMap<>();
  private final SortedMap<Long, Long> eventCountHistogram = new TreeMap<>();
  private final SortedMap<Long, Long> durationSecondsHistogram = new TreeMap<>();
  private final SortedMap<String, Long> countsByLabel = new TreeMap<>();
  private long matchCount;

  Report(String gameId) {
    this.gameId = gameId;
  }

  void addResult(RunResult result) {
    matchCount++;
    incrementCount(eventCountHistogram, result.eventCount());
    incrementCount(durationSecondsHistogram, Math.round(result.durationMs() / 1000.0));
    result.counts().forEach((label, count) -> countsByLabel.merge(label, count, Long::sum));
    result.outcome().ifPresent(outcome -> addOutcome(outcome, result.seatCount()));
  }

  /** Returns the fraction that {@code seat} won of the finished matches that had that seat. */
  public double winRate(int seat) {
    return winCountsBySeat.getOrDefault(seat, 0L)
        / (double) matchCountsBySeat.getOrDefault(seat, 1L);
  }

  /**
   * Returns the number of injected faults and of comparisons of each kind. The keys are the labels
   * that {@link #toString} prints.
   */
  public SortedMap<String, Long> counts() {
    return new TreeMap<>(countsByLabel);
  }

  @Override
  public String toString() {
    return format(
            "%s: %,d %s passed every check\n",
            gameId, matchCount, matchCount == 1 ? "match" : "matches")
        + formatSection(
            "Wins",
            matchCountsBySeat,
            (seat, count) -> format("seat %-2d %5.1f%% of %,d", seat, 100 * winRate(seat), count))
        + formatSection(
            "Outcomes",
            matchCountsByOutcome,
            (outcome, count) -> format("%5.1f%%  %s", 100.0 * count / matchCount, outcome))
        + "\nLengths       min   median      max\n"
        + formatDistribution("events", eventCountHistogram)
        + formatDistribution("seconds", durationSecondsHistogram)
        + formatSection(
            "Faults and checks",
            countsByLabel,
            (label, count) -> format("%,11d  %s", count, label));
  }

  private void addOutcome(Outcome outcome, int seatCount) {
    IntStream.range(0, seatCount).forEach(seat -> incrementCount(matchCountsBySeat, seat));
    outcome.winners().forEach(seat -> incrementCount(winCountsBySeat, seat));
    incrementCount(
        matchCountsByOutcome,
        outcome.reason() + (outcome.winners().isEmpty() ? " (no winner)" : ""));
  }

  private static <K> void incrementCount(Map<K, Long> counts, K key) {
    counts.merge(key, 1L, Long::sum);
  }

  private static <K> String formatSection(
      String title, Map<K, Long> rows, BiFunction<K, Long, String> rowFormatter) {
    if (rows.isEmpty()) {
      return "";
    }
    var section = new StringBuilder("\n" + title + "\n");
    rows.forEach((key, count) -> section.append(rowFormatter.apply(key, count).indent(2)));
    return section.toString();
  }

  private String formatDistribution(String unit, SortedMap<Long, Long> histogram) {
    long median = 0;
    long cumulativeCount = 0;
    for (var bucket : histogram.entrySet()) {
      if (2 * cumulativeCount < matchCount) {
        median = bucket.getKey();
      }
      cumulativeCount += bucket.getValue();
    }
    return format(
        "  %-7s%,8d %,8d %,8d\n", unit, histogram.firstKey(), median, histogram.lastKey());
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would add a dependency.
  private static String format(String pattern, Object... arguments) {
    return String.format(Locale.ROOT, pattern, arguments);
  }
}
