package umpire.engine.match;

import java.util.List;
import umpire.api.Absence;
import umpire.api.Economy;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Seating;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.schema.TypeSchema;

/** A game's {@link Economy}, with the codecs of its two types. */
public final class EconomyAdapter {
  final Economy<Object, Object, Object> economy;
  private final GameAdapter game;
  private final JsonCodec<Object> profileCodec;
  private final JsonCodec<Object> auditCodec;

  /** Throws {@link IllegalArgumentException} if the game cannot have a ledger. */
  @SuppressWarnings("unchecked") // It is only given states that the same game made.
  EconomyAdapter(Economy<?, ?, ?> economy, GameAdapter game) {
    this.game = game;
    Manifest manifest = game.getManifest();
    this.economy = (Economy<Object, Object, Object>) economy;
    List<JsonCodec<Object>> codecs = JsonCodec.ofArguments(economy.getClass(), Economy.class);
    Require.that(codecs.size() == 3, "it must give Economy its three type arguments");
    profileCodec = codecs.get(1);
    auditCodec = codecs.get(2);
    GameDefinition.requireNoSecret(TypeSchema.of(profileCodec));
    GameDefinition.requireNoSecret(TypeSchema.of(auditCodec));
    Require.that(manifest.seating() == Seating.OPEN, "an Economy needs open seating");
    Require.that(
        !(manifest.absence() instanceof Absence.Replaced),
        "a bot owns nothing, so it can't replace a player of an Economy");
  }

  JsonCodec<Object> getProfileCodec() {
    return profileCodec;
  }

  /** Throws {@link RulesError} unless {@code profile} has the game's profile type. */
  public RawJson encodeProfile(Record profile) {
    return encodeRecord(profileCodec, profile);
  }

  /** Throws {@link RulesError} unless {@code entry} has the game's audit type. */
  public RawJson encodeAuditEntry(Record entry) {
    return encodeRecord(auditCodec, entry);
  }

  private RawJson encodeRecord(JsonCodec<Object> codec, Record value) {
    if (!codec.getType().isInstance(value)) {
      throw new RulesError("an effect needs a " + codec.getType().getName() + " here");
    }
    return game.guard(() -> codec.write(value));
  }
}
