package umpire.engine.match;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's code threw, or violated its contract. The engine aborts only that match.
 *
 * <p>The message of a game's exception may quote a secret. While {@link #enableRedaction} is in
 * force, the cause is a {@link RedactedCause}, so no logger can print that message.
 */
public final class RulesError extends RuntimeException {
  private static final int MAX_CAUSE_DEPTH = 8;
  private static final AtomicInteger REDACTION_COUNT = new AtomicInteger();

  /** A copy of an exception's stack trace and causes. Its message is the exception's class name. */
  public static final class RedactedCause extends RuntimeException {
    private RedactedCause(Throwable original, @Nullable Throwable redactedCause) {
      super(original.getClass().getName(), redactedCause);
      setStackTrace(original.getStackTrace());
    }
  }

  public RulesError(String message) {
    super(message);
  }

  private RulesError(Throwable cause) {
    super(REDACTION_COUNT.get() > 0 ? redactException(cause, MAX_CAUSE_DEPTH) : cause);
  }

  /**
   * Redacts every error that this process creates, until each caller has run the returned action
   * once. A server enables it for its lifetime, so an author's tools still get full messages.
   */
  public static Runnable enableRedaction() {
    REDACTION_COUNT.incrementAndGet();
    return REDACTION_COUNT::decrementAndGet;
  }

  /**
   * Returns the violated rule, the unreadable field, or the type and location of the game's
   * exception, and never a message from the game's code.
   */
  public String getSummary() {
    Throwable cause = getCause();
    if (cause == null) {
      return requireNonNull(getMessage());
    }
    return "the game's code threw "
        + (cause instanceof RedactedCause ? cause.getMessage() : cause.getClass().getName())
        + Stream.of(cause.getStackTrace())
            .filter(frame -> !frame.getClassName().matches("(java|jdk|umpire\\.api)\\..*"))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
  }

  /** Calls {@code rules}, and wraps what it throws, or a null result, in a {@code RulesError}. */
  public static <T> T guard(Supplier<T> rules) {
    try {
      return requireResult(rules.get());
    } catch (RulesError e) {
      throw e;
    } catch (Throwable e) {
      throw new RulesError(e);
    }
  }

  private static <T> T requireResult(@Nullable T result) {
    if (result == null) {
      throw new RulesError("the game returned null");
    }
    return result;
  }

  /** A nested {@code RulesError} has the engine's own message, or is already redacted. */
  private static Throwable redactException(Throwable error, int remainingDepth) {
    if (error instanceof RulesError) {
      return error;
    }
    Throwable cause = error.getCause();
    return new RedactedCause(
        error,
        cause == null || remainingDepth == 1 ? null : redactException(cause, remainingDepth - 1));
  }
}
