package umpire.api;

import java.util.Optional;

/** Whom a view is for. */
public interface Viewer {
  /** Empty for a spectator. */
  Optional<Integer> seat();

  /** The value, if this viewer knows it. */
  <T> Optional<T> peek(Secret<T> secret);
}
