package umpire.engine.match;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import umpire.api.Game;
import umpire.api.Require;
import umpire.engine.protocol.Refusal;
import umpire.engine.version.CodeFingerprint;

/**
 * The games that are installed on a server, in the order in which it lists them. A game may have
 * several versions.
 */
public final class GameCatalog {
  private final Map<String, NavigableMap<Integer, GameDefinition>> versionsByGame =
      new LinkedHashMap<>();
  private final Map<String, GameDefinition> gamesByPublicRoom = new HashMap<>();

  /**
   * Throws {@link IllegalArgumentException} if one of {@code games} is invalid, or two have the
   * same id and version.
   */
  public GameCatalog(List<? extends Game<?, ?, ?, ?>> games) {
    this(games.stream().map(GameDefinition::new).toArray(GameDefinition[]::new));
  }

  /**
   * Throws {@link IllegalArgumentException} if two {@code definitions} have the same id and
   * version.
   */
  public GameCatalog(GameDefinition... definitions) {
    for (GameDefinition definition : definitions) {
      String id = definition.getManifest().id();
      int version = definition.getManifest().version();
      var versions = versionsByGame.computeIfAbsent(id, _ -> new TreeMap<>());
      Require.that(
          versions.put(version, definition) == null,
          "two games have the id %s and the version %d; remove one, or raise its version"
              .formatted(id, version));
    }
    for (GameDefinition game : listGames()) {
      game.getInfo().publicRoom().ifPresent(room -> gamesByPublicRoom.put(room, game));
    }
  }

  /** Lists the highest version of each game. */
  public List<GameDefinition> listGames() {
    return versionsByGame.values().stream()
        .map(versions -> versions.lastEntry().getValue())
        .toList();
  }

  /** Returns the highest version of {@code game}, which new matches use. */
  public Optional<GameDefinition> findGame(String game) {
    return Optional.ofNullable(versionsByGame.get(game))
        .map(versions -> versions.lastEntry().getValue());
  }

  /** Lists the installed versions of {@code game}, the highest first. */
  public List<GameDefinition> listVersions(String game) {
    return List.copyOf(
        versionsByGame.getOrDefault(game, Collections.emptyNavigableMap()).reversed().values());
  }

  /** Returns exactly this {@code version} of {@code game}. */
  public Optional<GameDefinition> findGame(String game, int version) {
    return Optional.ofNullable(versionsByGame.get(game)).map(versions -> versions.get(version));
  }

  /**
   * Returns the rules under which a match of {@code storedVersion} continues: that version, or else
   * the highest one with a migration from it.
   */
  public Optional<GameDefinition> findRoute(String game, int storedVersion) {
    return findGame(game, storedVersion)
        .or(() ->
            listVersions(game).stream()
                .filter(definition -> definition.getMigrator().hasRoute(storedVersion))
                .findFirst());
  }

  /** Returns the fingerprint of each installed version of each game. */
  public SortedSet<String> computeFingerprints() {
    return versionsByGame.values().stream()
        .flatMap(versions -> versions.values().stream())
        .map(GameDefinition::getFingerprint)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns a hash that changes when the code of any installed game does. */
  public String computeFingerprint() {
    return CodeFingerprint.combineFingerprints(computeFingerprints());
  }

  /** Returns the game of {@code setup}, unless it is not installed or has another version. */
  public Optional<GameDefinition> findGame(MatchSetup setup) {
    return findGame(setup.game(), setup.version());
  }

  /** Returns the game whose public world has the id {@code room}. */
  public Optional<GameDefinition> findByPublicRoom(String room) {
    return Optional.ofNullable(gamesByPublicRoom.get(room));
  }

  /**
   * Returns the game with the id {@code game}, or throws a {@link Refusal} that lists the valid
   * ids.
   */
  public GameDefinition requireGame(String game) {
    return findGame(game)
        .orElseThrow(() ->
            new Refusal(
                Refusal.NOT_FOUND,
                "game must be one of: " + String.join(", ", versionsByGame.keySet())));
  }
}
