package umpire.api;

import java.util.function.Function;

/**
 * Makes a game whose maps or items are data, which an operator may replace. Name it in {@code
 * META-INF/services/umpire.api.GameFactory}, and bundle its JSON files under {@code manifests/}.
 *
 * <p>Stored matches continue when the data changes. Implement {@link Game#resume} if their states
 * refer to it.
 */
public interface GameFactory {
  Game<?, ?, ?, ?> create(Manifests manifests);

  /** The operator's JSON files, and the bundled ones for those that they left out. */
  interface Manifests {
    /**
     * Reads a file and makes something of it. A fault, or an {@link IllegalArgumentException} from
     * {@code use}, stops the server from starting, with a message that names the file.
     *
     * @param name a path that begins with the game's id, such as {@code duel-arena/items.json}
     * @param type built like the types of {@link Game}
     */
    <T, R> R read(String name, Class<T> type, Function<T, R> use);
  }
}
