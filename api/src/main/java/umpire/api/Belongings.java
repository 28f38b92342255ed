package umpire.api;

import java.util.Optional;
import java.util.SortedMap;

/** What a person brings to a room of an {@link Economy}. */
public interface Belongings {
  /** How many of each item they own, each above 0. This is the truth, whatever the profile says. */
  SortedMap<String, Long> holdings();

  /**
   * The last one saved. It is empty if there is none. A player whose profile does not fit the type,
   * after {@link Game#migrations}, cannot join. It may lag behind the holdings, as when escrow was
   * refunded.
   *
   * @param type the {@code P} of the game's {@link Economy}
   */
  <P> Optional<P> profile(Class<P> type);
}
