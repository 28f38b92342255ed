package umpire.engine.match;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.engine.json.RawJson;
import umpire.engine.json.ValueFormat;

/**
 * The part of a {@link GameDefinition} that a {@link Match} needs. It uses neither reflection nor
 * Jackson, so it also runs in a browser.
 */
public sealed class GameAdapter permits GameDefinition {
  final Game<Object, Object, Object, Object> rules;
  final ValueFormat<Object> optionsFormat;
  final ValueFormat<Object> moveFormat;
  final ValueFormat<Object> viewFormat;
  final List<Bot<Object, Object>> bots;
  private final Manifest manifest;

  public GameAdapter(
      Game<?, ?, ?, ?> game,
      ValueFormat<Object> optionsFormat,
      ValueFormat<Object> moveFormat,
      ValueFormat<Object> viewFormat) {
    this(game, game.manifest(), optionsFormat, moveFormat, viewFormat);
  }

  @SuppressWarnings("unchecked") // Each value passed to the game comes from it, or from its format.
  GameAdapter(
      Game<?, ?, ?, ?> game,
      Manifest manifest,
      ValueFormat<Object> optionsFormat,
      ValueFormat<Object> moveFormat,
      ValueFormat<Object> viewFormat) {
    this.rules = (Game<Object, Object, Object, Object>) game;
    this.optionsFormat = optionsFormat;
    this.moveFormat = moveFormat;
    this.viewFormat = viewFormat;
    this.manifest = manifest;
    bots = List.copyOf(this.rules.bots());
  }

  public Manifest getManifest() {
    return manifest;
  }

  /** Returns the game's {@link umpire.api.Economy}, if it has one. */
  public Optional<EconomyAdapter> getEconomy() {
    return Optional.empty();
  }

  /** As {@link RulesError#guard}. On a server, the call also has a time budget. */
  public <T> T guard(Supplier<T> call) {
    return RulesError.guard(call);
  }

  /** Returns the change in the state's hash. The browser stores no digest, so it computes none. */
  long computeHashDifference(@Nullable Object stateBefore, Object stateAfter) {
    return 0;
  }

  ValueFormat<Object> getStateFormat() {
    throw new UnsupportedOperationException("only a GameDefinition can encode a state");
  }

  public Optional<Duration> findBotDelay(String level) {
    return findBot(level).map(Bot::delay);
  }

  Optional<Bot<Object, Object>> findBot(String level) {
    return bots.stream().filter(bot -> bot.level().equals(level)).findFirst();
  }

  Optional<ParsedMove> chooseMove(Bot<Object, Object> bot, int seat, Object view, Chance chance) {
    return bot.strategy().choose(seat, view, chance).map(this::encodeMove);
  }

  /** Reads a move from trusted JSON, which the engine wrote. */
  public ParsedMove readMove(RawJson stored) {
    return new ParsedMove(moveFormat.read(stored), stored);
  }

  ParsedMove encodeMove(Object value) {
    return new ParsedMove(value, moveFormat.write(value));
  }
}
