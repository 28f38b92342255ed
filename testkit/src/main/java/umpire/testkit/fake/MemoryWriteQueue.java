package umpire.testkit.fake;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs the calls of a {@link MemoryStore} in order, as its {@link MemoryStore.Mode} allows. */
final class MemoryWriteQueue {
  /** Fails a call's future. Any other exception, such as a listener's, reaches the caller. */
  static final class CallFailedException extends RuntimeException {
    CallFailedException(String message) {
      super(message);
    }
  }

  private final Queue<Runnable> callsInFlight = new ArrayDeque<>();
  private MemoryStore.Mode mode = MemoryStore.Mode.WORKING;

  MemoryStore.Mode getMode() {
    return mode;
  }

  void setMode(MemoryStore.Mode newMode) {
    mode = newMode;
    while (mode != MemoryStore.Mode.SLOW && !callsInFlight.isEmpty()) {
      callsInFlight.remove().run();
    }
  }

  void crash() {
    callsInFlight.clear();
    mode = MemoryStore.Mode.WORKING;
  }

  /** Fails the running call if the store is down. */
  void requireAvailable() {
    if (mode == MemoryStore.Mode.DOWN) {
      throw new CallFailedException("the store is down");
    }
  }

  /** As {@link #submitOrdered}, but {@code commit} also waits while the store is slow. */
  <T> CompletableFuture<T> submitCommit(Supplier<T> commit) {
    return submitCall(commit, mode == MemoryStore.Mode.SLOW);
  }

  /** Runs {@code call} after the calls in flight, or now if there are none. */
  <T> CompletableFuture<T> submitOrdered(Supplier<T> call) {
    return submitCall(call, false);
  }

  private <T> CompletableFuture<T> submitCall(Supplier<T> call, boolean isDelayed) {
    var result = new CompletableFuture<T>();
    Runnable task =
        () -> {
          try {
            result.complete(call.get());
          } catch (CallFailedException e) {
            result.completeExceptionally(new IOException(e.getMessage(), e));
          }
        };
    if (isDelayed || !callsInFlight.isEmpty()) {
      callsInFlight.add(task);
    } else {
      task.run();
    }
    return result;
  }
}
