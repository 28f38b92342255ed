package umpire.testkit.simulate.leak;

import umpire.api.Context;
import umpire.api.Viewer;

/**
 * The leak check's form of the author's {@code Simulation.Variation}, which this package cannot
 * import without a cycle.
 */
@FunctionalInterface
public interface StateVariation<S> {
  /** Returns a state that {@code viewer} must not be able to distinguish from {@code state}. */
  S varyState(S state, Viewer viewer, Context context);
}
