package com.example.released;

import umpire.api.Game;
import umpire.api.GameFactory;

/** Creates a {@link Market} from {@code manifests/market/settings.json}. */
public final class MarketFactory implements GameFactory {
  public record Settings(long initialCoins) {}

  @Override
  public Game<?, ?, ?, ?> create(Manifests manifests) {
    return manifests.read(
        "market/settings.json", Settings.class, settings -> new Market(settings.initialCoins()));
  }
}
