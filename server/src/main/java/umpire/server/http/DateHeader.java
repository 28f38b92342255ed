package umpire.server.http;

import io.netty.util.AsciiString;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Formats the value of the {@code Date} header, once for each second. Any thread may use it. */
final class DateHeader {
  /**
   * {@link DateTimeFormatter#RFC_1123_DATE_TIME} omits a day's leading zero, which HTTP requires.
   */
  private static final DateTimeFormatter FORMATTER =
      DateTimeFormatter.ofPattern("EEE, dd MMM uuuu HH:mm:ss 'GMT'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private record Value(long epochSecond, AsciiString text) {}

  private static volatile Value latest = new Value(Long.MIN_VALUE, AsciiString.EMPTY_STRING);

  private DateHeader() {}

  static AsciiString format(long epochMs) {
    Value value = latest;
    if (value.epochSecond() != epochMs / 1000) {
      value =
          new Value(
              epochMs / 1000, AsciiString.of(FORMATTER.format(Instant.ofEpochMilli(epochMs))));
      latest = value;
    }
    return value.text();
  }
}
