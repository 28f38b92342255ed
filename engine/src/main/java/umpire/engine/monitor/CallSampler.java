package umpire.engine.monitor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows each thread's current call from one sample to the next. It is not thread-safe. */
final class CallSampler {
  private final ThreadSampler sampler;
  private final Map<MonitoredThread, WatchedCall> callsByThread = new HashMap<>();

  CallSampler(ThreadSampler sampler) {
    this.sampler = sampler;
  }

  /** Takes one sample. A stack is read only for a call that the previous sample also saw. */
  void sampleCalls(List<MonitoredThread> threads) {
    removeEndedCalls();
    for (MonitoredThread thread : threads) {
      WatchedCall call = callsByThread.get(thread);
      long callId = thread.getCallId();
      if (call != null) {
        sampler.sampleThread(thread.getThread()).ifPresent(call::addSample);
      } else if (callId != MonitoredThread.NO_CALL) {
        long cpuTimeNanos = sampler.readCpuTimeNanos(thread.getThread());
        callsByThread.put(thread, new WatchedCall(thread, callId, cpuTimeNanos));
      }
    }
  }

  void removeEndedCalls() {
    for (MonitoredThread thread : List.copyOf(callsByThread.keySet())) {
      WatchedCall call = callsByThread.get(thread);
      if (call != null && !call.isRunning()) {
        callsByThread.remove(thread);
        call.finishCall();
      }
    }
  }

  boolean hasBlockedCall() {
    return callsByThread.values().stream().anyMatch(WatchedCall::isBlocked);
  }
}
