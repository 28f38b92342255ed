package umpire.cli.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import umpire.cli.harness.ProcessResult;

/**
 * The memory usage of a JVM.
 *
 * @param liveMib the size of the objects that survive a full garbage collection
 * @param residentMib the resident set size, just before that collection
 */
record MemoryUsage(double liveMib, double residentMib) {
  static MemoryUsage measure(long pid) throws IOException {
    String residentKib = runCommand("ps", "-o", "rss=", "-p", String.valueOf(pid));
    String histogram = readClassHistogram(pid);
    String liveBytes = histogram.substring(histogram.lastIndexOf(' ') + 1);
    return new MemoryUsage(
        Double.parseDouble(liveBytes) / (1 << 20), Double.parseDouble(residentKib) / (1 << 10));
  }

  /** Counts the instances of {@code type} that survive a full garbage collection. */
  static long countLiveInstances(long pid, Class<?> type) {
    try {
      // A row is the rank, the instance count, the size in bytes and the class name.
      return readClassHistogram(pid)
          .lines()
          .map(line -> line.strip().split(" +"))
          .filter(columns -> columns.length > 3 && columns[3].equals(type.getName()))
          .mapToLong(columns -> Long.parseLong(columns[1]))
          .sum();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.1f MiB live, %.0f MiB resident", liveMib, residentMib);
  }

  private static String readClassHistogram(long pid) throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    return runCommand(jcmd, "-J-XX:TieredStopAtLevel=1", String.valueOf(pid), "GC.class_histogram");
  }

  private static String runCommand(String... command) throws IOException {
    return ProcessResult.run(new ProcessBuilder(command)).requireSuccess().strip();
  }
}
