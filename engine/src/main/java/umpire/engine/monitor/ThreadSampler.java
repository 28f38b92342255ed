package umpire.engine.monitor;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Optional;

/** Reads the state of this JVM's threads. Tests override it. */
class ThreadSampler {
  /** The JVM's default limit for an exception's stack trace. */
  private static final int MAX_STACK_DEPTH = 1024;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  long readCpuTimeNanos(Thread thread) {
    return threads.getThreadCpuTime(thread.threadId());
  }

  /** Returns empty if {@code thread} has ended. It briefly pauses the JVM at a safepoint. */
  Optional<ThreadSample> sampleThread(Thread thread) {
    ThreadInfo info = threads.getThreadInfo(thread.threadId(), MAX_STACK_DEPTH);
    return info == null
        ? Optional.empty()
        : Optional.of(
            new ThreadSample(
                readCpuTimeNanos(thread),
                info.getThreadState(),
                info.isInNative(),
                info.getThreadState() == Thread.State.BLOCKED || info.getLockOwnerId() != -1,
                List.of(info.getStackTrace())));
  }
}
