package umpire.engine.json;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.api.Belongings;

/**
 * The engine's implementation of {@link Belongings}. Its name is an export of the TypeScript
 * client, and its component names are part of the stored format.
 *
 * @param saved the profile, in the form of the game's current version
 */
public record Carried(SortedMap<String, Long> holdings, Optional<RawJson> saved)
    implements Belongings {
  public Carried {
    holdings = Collections.unmodifiableSortedMap(new TreeMap<>(holdings));
  }

  @Override
  public <P> Optional<P> profile(Class<P> type) {
    return saved.map(profile -> JsonCodec.of(type).readStored("profile", profile));
  }
}
