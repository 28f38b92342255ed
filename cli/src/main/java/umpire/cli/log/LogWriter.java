package umpire.cli.log;

import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import umpire.engine.match.RulesError;
import umpire.store.StoreException;

/** Writes each event as one line, with secrets redacted and a rate limit for each category. */
final class LogWriter {
  static final int MAX_LINES_PER_MINUTE = 20;
  private static final long WINDOW_MS = 60_000;
  private static final int MAX_LINE_LENGTH = 4000;
  private static final int MAX_STACK_FRAMES = 8;
  private static final int MAX_CAUSE_DEPTH = 6;

  /** Matches a token, a token's hash or a seed, in case a message ever contains one. */
  private static final Pattern SECRET =
      Pattern.compile("(?<![\\w-])[\\w-]{43}(?![\\w-])|\\p{XDigit}{64,}");

  /** Matches whatever could end a line, move the cursor or reverse the text direction. */
  private static final Pattern CONTROL_CHARACTER =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private static final class RateWindow {
    long startMs = Long.MIN_VALUE;
    int writtenCount;
    long suppressedCount;
  }

  private final Map<String, RateWindow> windowsByCategory = new HashMap<>();
  private final Consumer<String> output;
  private final InstantSource clock;
  private boolean showAllExceptionMessages;

  LogWriter(Consumer<String> output, InstantSource clock) {
    this.output = output;
    this.clock = clock;
  }

  synchronized void setShowAllExceptionMessages(boolean show) {
    showAllExceptionMessages = show;
  }

  /**
   * Writes an event, unless its category has reached {@link #MAX_LINES_PER_MINUTE}.
   *
   * @param message is called only if the event is written
   */
  synchronized void write(String category, Supplier<String> message, Optional<Throwable> error) {
    long nowMs = clock.millis();
    RateWindow window = windowsByCategory.computeIfAbsent(category, _ -> new RateWindow());
    if (nowMs >= window.startMs + WINDOW_MS) {
      window.startMs = nowMs;
      window.writtenCount = 0;
    }
    if (window.writtenCount == MAX_LINES_PER_MINUTE) {
      window.suppressedCount++;
      return;
    }
    window.writtenCount++;
    String text = redactSecrets(message.get()) + error.map(this::formatStackTrace).orElse("");
    var line = new StringBuilder(Instant.ofEpochMilli(nowMs) + " " + sanitizeLine(text));
    if (window.suppressedCount > 0) {
      line.append(" [").append(window.suppressedCount).append(" similar events were suppressed]");
    }
    if (window.writtenCount == MAX_LINES_PER_MINUTE) {
      line.append(" [suppressing similar events for up to a minute]");
    }
    output.accept(line.toString());
    window.suppressedCount = 0;
  }

  private String formatStackTrace(Throwable error) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
        .limit(MAX_CAUSE_DEPTH)
        .map(cause ->
            (cause instanceof RulesError.RedactedCause
                    ? cause.getMessage()
                    : cause.getClass().getName() + formatMessage(cause))
                + Stream.of(cause.getStackTrace())
                    .limit(MAX_STACK_FRAMES)
                    .map(frame -> " at " + frame)
                    .collect(Collectors.joining()))
        .collect(Collectors.joining(" | caused by ", " | ", ""));
  }

  /** A message that Umpire did not write may quote a game's state, or the JSON being parsed. */
  private String formatMessage(Throwable error) {
    boolean isSafe =
        error instanceof StoreException
            || error instanceof OutOfMemoryError
            || (error instanceof RulesError && error.getCause() == null);
    return (isSafe || showAllExceptionMessages) && error.getMessage() != null
        ? ": " + redactSecrets(error.getMessage())
        : "";
  }

  private static String redactSecrets(String text) {
    return SECRET.matcher(text).replaceAll("[hidden]");
  }

  private static String sanitizeLine(String text) {
    String truncated =
        text.length() > MAX_LINE_LENGTH ? text.substring(0, MAX_LINE_LENGTH) + "..." : text;
    return CONTROL_CHARACTER
        .matcher(truncated)
        .replaceAll(match -> "\\\\u%04x".formatted(match.group().codePointAt(0)));
  }
}
