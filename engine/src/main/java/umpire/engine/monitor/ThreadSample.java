package umpire.engine.monitor;

import java.util.List;

/**
 * What a thread was doing at one instant.
 *
 * @param cpuTimeNanos the CPU time that the thread has used since it started
 * @param inNative whether it was running native code, as in a blocking read
 * @param waitsForLock whether it was waiting for a monitor or a lock that another thread holds
 */
record ThreadSample(
    long cpuTimeNanos,
    Thread.State state,
    boolean inNative,
    boolean waitsForLock,
    List<StackTraceElement> stack) {
  /** Returns whether the thread was loading, linking or initializing code for its first use. */
  boolean isInitializing() {
    return stack.stream().anyMatch(ThreadSample::isInitializationFrame);
  }

  private static boolean isInitializationFrame(StackTraceElement frame) {
    String method = frame.getMethodName();
    return switch (frame.getClassName()) {
      case "java.lang.ClassLoader" -> method.equals("loadClass");
      case "java.lang.invoke.MethodHandleNatives" -> method.startsWith("link");
      default -> method.equals("<clinit>");
    };
  }
}
