package umpire.testkit.simulate.game;

import java.util.List;
import umpire.api.Chance;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Seating;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;
import umpire.engine.schema.TypeSchema;

/**
 * A game with the codecs and engine objects that are derived from it. Parallel runs share one
 * instance.
 *
 * @param <O> the game's options type
 * @param <S> the state type
 * @param <M> the move type
 * @param <V> the view type
 */
public final class GameUnderTest<O, S, M, V> {
  private final Game<O, S, M, V> rules;
  private final Manifest manifest;
  private final GameVersions versions;
  private final GameDefinition definition;
  private final JsonCodec<O> optionsCodec;
  private final JsonCodec<M> moveCodec;
  private final JsonCodec<V> viewCodec;
  private final RandomJson moveGenerator;

  @SuppressWarnings("unchecked") // The codecs are in the order of Game's type parameters.
  public GameUnderTest(Game<O, S, M, V> rules) {
    this.rules = rules;
    manifest = rules.manifest();
    definition = new GameDefinition(rules);
    versions = GameVersions.deriveFrom(definition, rules.migrations());
    List<? extends JsonCodec<?>> codecs = JsonCodec.ofArguments(rules.getClass(), Game.class);
    optionsCodec = (JsonCodec<O>) codecs.get(0);
    moveCodec = (JsonCodec<M>) codecs.get(2);
    viewCodec = (JsonCodec<V>) codecs.get(3);
    moveGenerator = new RandomJson(TypeSchema.of(moveCodec));
  }

  public Game<O, S, M, V> getRules() {
    return rules;
  }

  public Manifest getManifest() {
    return manifest;
  }

  public GameVersions getVersions() {
    return versions;
  }

  public GameDefinition getDefinition() {
    return definition;
  }

  public JsonCodec<O> getOptionsCodec() {
    return optionsCodec;
  }

  public JsonCodec<M> getMoveCodec() {
    return moveCodec;
  }

  public JsonCodec<V> getViewCodec() {
    return viewCodec;
  }

  public boolean hasLobby() {
    return manifest.seating() == Seating.FIXED;
  }

  public boolean isWorld() {
    return manifest.world().isPresent();
  }

  public boolean hasLedger() {
    return definition.getEconomy().isPresent();
  }

  public boolean hasBots() {
    return !rules.bots().isEmpty();
  }

  /** Returns the number of seats that resident bots do not occupy. */
  public int getPlayerCapacity() {
    return manifest.maxSeats() - definition.getResidentBots().size();
  }

  /** Returns the id of the room to which every client connects first. */
  public String getHomeRoomId() {
    return definition.getInfo().publicRoom().orElse("home");
  }

  /** Returns the home room and, if the game has a ledger, a second room to move inventories to. */
  public List<String> listRoomIds() {
    return hasLedger() ? List.of(getHomeRoomId(), "away") : List.of(getHomeRoomId());
  }

  /**
   * Parses {@code json}, with the game's defaults for omitted fields.
   *
   * @throws IllegalArgumentException if {@code json} is not a valid options object
   */
  public O parseOptions(String json) {
    try {
      RawJson validJson = JsonCodec.of(RawJson.class).parse("options", new RawJson(json));
      return optionsCodec.parse("options", validJson, rules.defaults());
    } catch (InvalidJsonException error) {
      throw new IllegalArgumentException(error.getMessage(), error);
    }
  }

  /** Returns random JSON for the move type's schema. It may be malformed or illegal as a move. */
  public RawJson generateRandomMove(Chance chance) {
    return moveGenerator.draw(chance);
  }
}
