package umpire.engine.monitor;

import java.util.List;
import java.util.stream.Stream;

/** A call into a game's code exceeded its time budget. The stack trace shows what it was doing. */
public final class BudgetExceededError extends Error {
  /** A log may show only the top of a stack, which must include the game's own frames. */
  private static final int MAX_LEADING_JDK_FRAMES = 3;

  BudgetExceededError(List<StackTraceElement> stack) {
    super("a call into the game exceeded its budget of " + CallBudget.LIMIT_MS + " ms");
    long jdkFrameCount = stack.stream().takeWhile(BudgetExceededError::isJdkFrame).count();
    setStackTrace(
        stack.stream()
            .skip(Math.max(0, jdkFrameCount - MAX_LEADING_JDK_FRAMES))
            .toArray(StackTraceElement[]::new));
  }

  private static boolean isJdkFrame(StackTraceElement frame) {
    return Stream.of("java.", "jdk.", "sun.").anyMatch(frame.getClassName()::startsWith);
  }
}
