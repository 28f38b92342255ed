package umpire.engine.match;

import java.util.Optional;
import umpire.api.Secret;
import umpire.api.Viewer;
import umpire.engine.json.SecretValue;

/** The {@link Viewer} that {@code Game.view} gets. An empty {@code seat} is a spectator. */
public record SeatViewer(Optional<Integer> seat) implements Viewer {
  @Override
  public <T> Optional<T> peek(Secret<T> secret) {
    SecretValue<T> stored = (SecretValue<T>) secret;
    boolean known =
        stored.revealed() || (seat.isPresent() && stored.knownBy().contains(seat.get()));
    return known ? Optional.of(stored.value()) : Optional.empty();
  }
}
