package umpire.server.http;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bytes from {@code start} up to, but not including, {@code end}. It is empty if a request for
 * it is unsatisfiable.
 */
record ByteRange(int start, int end) {
  private static final Pattern SINGLE_RANGE =
      Pattern.compile("(?i)bytes=(?!-$)(?<first>\\d{0,18})-(?<last>\\d{0,18})");

  /**
   * Parses a {@code Range} header for a body of {@code length} bytes (RFC 9110, 14.1.2).
   *
   * @return empty if the header must be ignored, because it is malformed or has several ranges
   */
  static Optional<ByteRange> parse(String header, int length) {
    Matcher range = SINGLE_RANGE.matcher(header);
    if (!range.matches()) {
      return Optional.empty();
    } else if (range.group("first").isEmpty()) {
      return Optional.of(
          new ByteRange(
              Math.clamp(length - Long.parseLong(range.group("last")), 0, length), length));
    }
    long first = Long.parseLong(range.group("first"));
    long end =
        range.group("last").isEmpty() ? Long.MAX_VALUE : Long.parseLong(range.group("last")) + 1;
    return end <= first
        ? Optional.empty()
        : Optional.of(new ByteRange(Math.clamp(first, 0, length), Math.clamp(end, 0, length)));
  }

  boolean isEmpty() {
    return start == end;
  }
}
