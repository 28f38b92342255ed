package umpire.server;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures the reachable objects of this JVM, as {@code jcmd GC.class_histogram} does. */
public final class LiveHeap {
  private LiveHeap() {}

  /** Returns their total size. The JVM runs a full collection to compute it. */
  public static long measureBytes() {
    try {
      var histogram =
          (String)
              ManagementFactory.getPlatformMBeanServer()
                  .invoke(
                      new ObjectName("com.sun.management:type=DiagnosticCommand"),
                      "gcClassHistogram",
                      new Object[] {new String[0]},
                      new String[] {String[].class.getName()});
      // The last line is "Total INSTANCES BYTES".
      String trimmed = histogram.strip();
      return Long.parseLong(trimmed.substring(trimmed.lastIndexOf(' ') + 1));
    } catch (JMException e) {
      throw new AssertionError("the JVM provides no class histogram", e);
    }
  }
}
