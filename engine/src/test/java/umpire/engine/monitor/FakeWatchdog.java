package umpire.engine.monitor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Optional;

/** Samples the calling thread on request, with a CPU time and a state that the test sets. */
final class FakeWatchdog extends ThreadSampler {
  static final int SAMPLES_PER_BUDGET = (int) (CallBudget.LIMIT_MS / CallBudget.SAMPLE_INTERVAL_MS);
  static final StackTraceElement GAME_FRAME = new StackTraceElement("Game", "step", null, 1);

  final CallSampler calls = new CallSampler(this);
  Thread.State state = Thread.State.RUNNABLE;
  boolean inNative;
  boolean waitsForLock;
  List<StackTraceElement> stack = List.of(GAME_FRAME);
  private long cpuTimeNanos;

  /** Takes samples until the current call has just exceeded its budget. */
  void exceedBudget() {
    takeSamples(1 + SAMPLES_PER_BUDGET, CallBudget.SAMPLE_INTERVAL_MS);
  }

  /** Takes samples until the current call, which is aborted, counts as blocked. */
  void exceedAbortTimeout() {
    takeSamples(WatchedCall.MAX_ABORTED_SAMPLES, CallBudget.SAMPLE_INTERVAL_MS);
  }

  void takeSamples(int sampleCount, long cpuMsPerSample) {
    for (int index = 0; index < sampleCount; index++) {
      cpuTimeNanos += MILLISECONDS.toNanos(cpuMsPerSample);
      calls.sampleCalls(List.of(MonitoredThread.getCurrent()));
    }
  }

  @Override
  long readCpuTimeNanos(Thread thread) {
    return cpuTimeNanos;
  }

  @Override
  Optional<ThreadSample> sampleThread(Thread thread) {
    return Optional.of(new ThreadSample(cpuTimeNanos, state, inNative, waitsForLock, stack));
  }
}
