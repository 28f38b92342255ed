package umpire.testkit.playground;

import java.util.Optional;
import umpire.engine.json.RawJson;

/** A request from the playground's page. {@code step} is the id of a {@link Snapshot.Step}. */
public sealed interface PlaygroundRequest {
  /**
   * Starts a match.
   *
   * @param seats the number of players who join at the start
   */
  record Open(String game, int seats, long seed, Optional<RawJson> options)
      implements PlaygroundRequest {}

  /** Applies {@code action} after {@code step}. The steps that followed it remain available. */
  record Act(String step, Action action) implements PlaygroundRequest {}

  /** Returns the snapshot at {@code step}. */
  record Show(String step) implements PlaygroundRequest {}

  /** Returns only the build id. */
  record Build() implements PlaygroundRequest {}
}
