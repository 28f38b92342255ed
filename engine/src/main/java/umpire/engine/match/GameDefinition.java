package umpire.engine.match;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.api.Economy;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Migration;
import umpire.api.Require;
import umpire.api.Seating;
import umpire.api.World;
import umpire.engine.delta.BinarySchemaBuilder;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.monitor.InputParser;
import umpire.engine.monitor.RulesMonitor;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.http.GameInfo;
import umpire.engine.schema.TypeSchema;
import umpire.engine.value.ValueType;
import umpire.engine.version.CodeFingerprint;
import umpire.engine.version.GameMigrator;
import umpire.engine.version.StateHasher;

/**
 * A validated game, with the codecs of its four types. The rest of the engine never refers to those
 * types.
 */
public final class GameDefinition extends GameAdapter {
  private record Codecs(
      JsonCodec<Object> options,
      JsonCodec<Object> states,
      JsonCodec<Object> moves,
      JsonCodec<Object> views) {
    static Codecs of(Game<?, ?, ?, ?> game) {
      List<JsonCodec<Object>> arguments = JsonCodec.ofArguments(game.getClass(), Game.class);
      Require.that(
          arguments.size() == 4, game.manifest().id() + " must give Game its four type arguments");
      return new Codecs(arguments.get(0), arguments.get(1), arguments.get(2), arguments.get(3));
    }
  }

  private final Codecs codecs;
  private final GameInfo info;
  private final Optional<EconomyAdapter> economy;
  private final GameMigrator migrator;
  private volatile @Nullable RawJson binarySchema;

  /**
   * Throws {@link IllegalArgumentException}, naming the cause, if the engine cannot run {@code
   * game}.
   */
  public GameDefinition(Game<?, ?, ?, ?> game) {
    this(game, Codecs.of(game), game.manifest(), game.migrations());
  }

  private GameDefinition(
      Game<?, ?, ?, ?> game, Codecs codecs, Manifest manifest, List<Migration> migrations) {
    super(game, manifest, codecs.options, codecs.moves, codecs.views);
    this.codecs = codecs;
    try {
      validateGame();
      migrator = new GameMigrator(migrations, manifest.version());
      economy =
          game instanceof Economy<?, ?, ?> economy
              ? Optional.of(new EconomyAdapter(economy, this))
              : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the game " + manifest.id() + " can't be used: " + e.getMessage(), e);
    }
    info =
        new GameInfo(
            manifest.id(),
            manifest.name(),
            manifest.minSeats(),
            manifest.maxSeats(),
            manifest.seating(),
            Lists.map(bots, Bot::level),
            optionsFormat.write(game.defaults()),
            getClassLoader().getResource("pages/" + manifest.id() + "/page.js") != null,
            manifest
                .world()
                .filter(World::hasPublicRoom)
                .map(world -> Ids.getPublicRoomId(manifest.id())),
            manifest.seating() == Seating.FIXED
                && manifest.minSeats() == 2
                && manifest.maxSeats() == 2);
  }

  /**
   * Returns the same rules with another {@code version} and {@code migrations}, to test deploys.
   */
  public GameDefinition withVersion(int version, List<Migration> migrations) {
    return new GameDefinition(rules, codecs, getManifest().withVersion(version), migrations);
  }

  private void validateGame() {
    TypeSchema.of(codecs.states);
    getSchemas().values().forEach(GameDefinition::requireNoSecret);
    Require.that(rules.defaults() instanceof Record, "its options must be a record");
    getResidentBots()
        .forEach(level ->
            Require.that(
                findBot(level).isPresent(), "it has no bot " + level + " to be a resident"));
    Require.that(
        getResidentBots().size() < getManifest().maxSeats(), "its residents take every seat");
    if (getManifest().absence() instanceof Absence.Replaced replaced) {
      Require.that(
          findBot(replaced.level()).isPresent(),
          "it has no bot " + replaced.level() + " to replace an absent player");
    }
  }

  static void requireNoSecret(TypeSchema schema) {
    Require.that(
        schema.getSecretFields().isEmpty(),
        "only the state may hold a Secret, not " + String.join(", ", schema.getSecretFields()));
  }

  @Override
  public Optional<EconomyAdapter> getEconomy() {
    return economy;
  }

  /** Returns the levels of the bots that every room of this game has. */
  public List<String> getResidentBots() {
    return getManifest().world().map(World::residents).orElse(List.of());
  }

  @Override
  public <T> T guard(Supplier<T> call) {
    return RulesError.guard(() -> {
      try {
        return RulesMonitor.call(getManifest().id(), call);
      } catch (InvalidJsonException e) {
        throw new RulesError(requireNonNull(e.getMessage()));
      }
    });
  }

  @Override
  long computeHashDifference(@Nullable Object stateBefore, Object stateAfter) {
    return StateHasher.computeDifference(codecs.states.getValueType(), stateBefore, stateAfter);
  }

  JsonCodec<Object> getOptionsCodec() {
    return codecs.options;
  }

  JsonCodec<Object> getMoveCodec() {
    return codecs.moves;
  }

  @Override
  JsonCodec<Object> getStateFormat() {
    return codecs.states;
  }

  public ValueType getViewType() {
    return codecs.views.getValueType();
  }

  /** Returns the message that precedes a socket's first binary frame of this game. */
  public RawJson getBinarySchema() {
    RawJson schema = binarySchema;
    if (schema == null) {
      schema = BinarySchemaBuilder.encodeSchema(getViewType());
      binarySchema = schema;
    }
    return schema;
  }

  /** Returns the class loader that has the game's resources. */
  public ClassLoader getClassLoader() {
    return rules.getClass().getClassLoader();
  }

  /** Returns 16 hex digits that identify the game's code. */
  public String getFingerprint() {
    return CodeFingerprint.getFingerprint(rules.getClass());
  }

  public GameMigrator getMigrator() {
    return migrator;
  }

  /** Returns a reader for the values that {@code storedVersion} of this game stored. */
  public StoredValueReader createReader(int storedVersion) {
    return new StoredValueReader(this, Optional.of(storedVersion));
  }

  /** Returns a reader for values whose version may not have been recorded. */
  public StoredValueReader createReader(Optional<Integer> storedVersion) {
    return new StoredValueReader(this, storedVersion);
  }

  /** See {@link Game#resumeOptions}. */
  public RawJson resumeOptions(RawJson options) {
    return guard(() -> optionsFormat.write(rules.resumeOptions(optionsFormat.read(options))));
  }

  public GameInfo getInfo() {
    return info;
  }

  /** Returns the types that clients use, under the names Options, Move and View. */
  public SortedMap<String, TypeSchema> getSchemas() {
    return new TreeMap<>(
        Map.of(
            "Options",
            TypeSchema.of(codecs.options),
            "Move",
            TypeSchema.of(codecs.moves),
            "View",
            TypeSchema.of(codecs.views)));
  }

  /**
   * Parses a client's options and fills in the defaults, or throws a {@code BAD_REQUEST} refusal.
   */
  public RawJson parseOptions(Optional<RawJson> json) {
    return json.map(value -> parseInput(() -> optionsFormat.write(readOptions(value))))
        .orElse(info.options());
  }

  /** Parses a client's move, or throws a {@code BAD_REQUEST} refusal. */
  public ParsedMove parseMove(RawJson json) {
    return parseInput(() -> encodeMove(codecs.moves.parse("move", json)));
  }

  /** See {@link Game#reseat}. */
  public RawJson reseatOptions(RawJson json, List<Integer> lobbySeats) {
    Object lobbyOptions = readOptions(json);
    return guard(() -> optionsFormat.write(rules.reseat(lobbyOptions, lobbySeats)));
  }

  /** See {@link Game#vacate}. */
  public RawJson vacateOptions(RawJson json, int seat) {
    return guard(() -> optionsFormat.write(rules.vacate(optionsFormat.read(json), seat)));
  }

  /** Returns the default bot's move for {@code view}, which is JSON as a client receives it. */
  public Optional<RawJson> chooseDefaultBotMove(int seat, RawJson view, Chance chance) {
    return chooseMove(bots.getFirst(), seat, viewFormat.read(view), chance)
        .map(ParsedMove::getJson);
  }

  private Object readOptions(RawJson json) {
    return parseInput(() -> codecs.options.parse("options", json, rules.defaults()));
  }

  private <T> T parseInput(Supplier<T> parser) {
    return InputParser.parseInput(getManifest().id(), parser);
  }
}
