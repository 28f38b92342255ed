package umpire.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** Captures what is logged to standard error. */
public final class LogCapture {
  private LogCapture() {}

  /** Returns everything that any thread logs while {@code action} runs. */
  public static String captureLog(Runnable action) {
    PrintStream original = System.err;
    var log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      action.run();
    } finally {
      System.setErr(original);
    }
    return log.toString(UTF_8);
  }

  /** As {@link #captureLog}, without the output that the PostgreSQL process relays at any time. */
  public static List<String> captureStoreLog(Runnable action) {
    return captureLog(action).lines().filter(line -> !line.contains("EmbeddedPostgres")).toList();
  }
}
