package umpire.cli.harness;

/** A server that is short of CPU refuses new clients. On a loaded machine that is not a failure. */
public final class LoadShedding {
  public static final long RETRY_DELAY_MS = 1_000;

  private LoadShedding() {}

  /** Returns whether a response or a log line reports load shedding. */
  public static boolean isReportedIn(String text) {
    return text.contains("the server is falling behind");
  }
}
