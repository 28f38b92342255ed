package umpire.testkit.simulate.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RulesStamp;
import umpire.engine.json.RawJson;

/** Formats the parts of a failure message: the tail of a trace, and differences between values. */
public final class TraceFormatter {
  private static final int MAX_LINES = 14;
  private static final int MAX_TEXT_LENGTH = 160;

  private TraceFormatter() {}

  /** Returns the last lines of one room's match events and annotations, up to {@code end}. */
  public static List<String> formatTail(Trace trace, JournalPosition end) {
    var lines = new ArrayList<String>();
    List<JournalEntry> journal = trace.getJournal(end.roomId());
    for (int offset = 0; offset <= end.offset(); offset++) {
      if (offset > 0) {
        formatEntry(journal.get(offset - 1)).ifPresent(lines::add);
      }
      trace.getAnnotations(new JournalPosition(end.roomId(), offset)).stream()
          .map(annotation -> formatLine("", annotation))
          .distinct()
          .forEach(lines::add);
    }
    return lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size());
  }

  /** Names the viewer in {@code seat}, which is empty for a spectator. */
  public static String formatViewer(Optional<Integer> seat) {
    return seat.map(index -> "seat " + index).orElse("a spectator");
  }

  /**
   * Returns two labelled lines, each preceded by a newline, with the text around the first
   * character at which {@code left} and {@code right} differ.
   */
  public static String formatDiff(String leftLabel, String left, String rightLabel, String right) {
    int mismatchIndex = Arrays.mismatch(left.toCharArray(), right.toCharArray());
    int startIndex = Math.max(0, mismatchIndex - MAX_TEXT_LENGTH / 2);
    String prefix = startIndex > 0 ? "..." : "";
    return "\n  %-9s %s\n  %-9s %s"
        .formatted(
            leftLabel + ":",
            truncateText(prefix + left.substring(startIndex)),
            rightLabel + ":",
            truncateText(prefix + right.substring(startIndex)));
  }

  private static Optional<String> formatEntry(JournalEntry entry) {
    return switch (entry) {
      case JournalEntry.MarkedRated _ -> Optional.of(formatLine("", "the room is rated"));
      case JournalEntry.Kicked(String playerId) ->
          Optional.of(formatLine("", "the host kicks " + playerId));
      case JournalEntry.MatchStarted start -> {
        String name = start.setup().number() == 1 ? "the match" : "match " + start.setup().number();
        yield Optional.of(formatLine(EventFormatter.formatSeconds(0), name + " starts"));
      }
      case JournalEntry.MatchEvent(long timeMs, Event<RawJson> event, _) ->
          Optional.of(
              formatLine(EventFormatter.formatSeconds(timeMs), EventFormatter.formatEvent(event)));
      case JournalEntry.MatchEnded end ->
          Optional.of(formatLine("", "the match ends: " + end.outcome().reason()));
      case JournalEntry.MatchUpgraded(RulesStamp rules) ->
          Optional.of(formatLine("", "the match continues under version " + rules.version()));
      default -> Optional.empty();
    };
  }

  private static String formatLine(String time, String text) {
    return "%8s  %s".formatted(time, truncateText(text));
  }

  private static String truncateText(String text) {
    return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
  }
}
