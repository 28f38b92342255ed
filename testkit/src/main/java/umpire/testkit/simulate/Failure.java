package umpire.testkit.simulate;

import java.util.List;
import umpire.testkit.simulate.check.InvariantViolation;

/**
 * A simulated match failed a check. The message has the seed, the violated invariant and the end of
 * the trace.
 */
public final class Failure extends AssertionError {
  private final long seed;

  Failure(String gameId, long seed, InvariantViolation violation, List<String> traceLines) {
    super(
        "%s, seed %d: %s\n%s\n\nEnd of the trace:\n%s"
            .formatted(
                gameId,
                seed,
                violation.getInvariant().getViolationSummary(),
                violation.getMessage(),
                String.join("\n", traceLines).indent(2).stripTrailing()),
        violation.getCause());
    this.seed = seed;
  }

  /** Returns the seed that reproduces this failure when passed to {@link Simulation#seed}. */
  public long seed() {
    return seed;
  }
}
