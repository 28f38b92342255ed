package umpire.engine.match;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;

/**
 * Reads a game's stored values through its migrations. Each method throws {@link RulesError} if a
 * value does not fit its type; the message then names the field.
 */
public final class StoredValueReader {
  private final GameDefinition game;
  private final Optional<Integer> storedVersion;

  /**
   * Creates a reader for {@code game}.
   *
   * @param storedVersion the version that stored the values. If it is unknown, a value is read as
   *     it is if it fits, or else through the latest migration that fits it
   */
  StoredValueReader(GameDefinition game, Optional<Integer> storedVersion) {
    this.game = game;
    this.storedVersion = storedVersion;
  }

  public GameDefinition getGame() {
    return game;
  }

  /** Takes the options that {@code stored} lacks from the game's defaults. */
  public RawJson readOptions(RawJson stored) {
    JsonCodec<Object> codec = game.getOptionsCodec();
    Object options =
        readValue(codec, stored, json -> codec.readStored("options", json, game.rules.defaults()));
    return game.guard(() -> codec.write(options));
  }

  /** Returns a profile in its current form. The game must have an {@link umpire.api.Economy}. */
  public RawJson readProfile(RawJson stored) {
    JsonCodec<Object> codec = game.getEconomy().orElseThrow().getProfileCodec();
    Object profile = readValue(codec, stored, json -> codec.readStored("profile", json));
    return game.guard(() -> codec.write(profile));
  }

  public ParsedMove readMove(RawJson stored) {
    JsonCodec<Object> codec = game.getMoveCodec();
    return new ParsedMove(readValue(codec, stored, json -> codec.readStored("move", json)), stored);
  }

  Object readState(RawJson stored) {
    JsonCodec<Object> codec = game.getStateFormat();
    return readValue(codec, stored, json -> codec.readStored("state", json));
  }

  private Object readValue(
      JsonCodec<Object> codec, RawJson stored, Function<RawJson, Object> decoder) {
    IntFunction<Object> reader =
        version ->
            game.guard(() -> decoder.apply(game.getMigrator().migrateJson(stored, codec, version)));
    try {
      return reader.apply(storedVersion.orElse(game.getManifest().version()));
    } catch (RulesError mismatch) {
      for (int version :
          storedVersion.isEmpty() ? game.getMigrator().listStoredVersions() : List.<Integer>of()) {
        try {
          return reader.apply(version);
        } catch (RulesError _) {
          // The migration from an earlier version may fit.
        }
      }
      throw mismatch;
    }
  }
}
