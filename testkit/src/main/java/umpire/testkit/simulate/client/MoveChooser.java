package umpire.testkit.simulate.client;

import java.util.List;
import java.util.Optional;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.api.Game;
import umpire.api.Step;
import umpire.engine.absence.AttendanceLog;
import umpire.engine.json.RawJson;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.SeatViewer;
import umpire.engine.match.Seed;
import umpire.engine.match.StepContext;
import umpire.engine.protocol.MatchPart;
import umpire.testkit.simulate.game.GameUnderTest;

/**
 * Chooses the moves of one client. It uses the configured strategy, or else that of a random bot of
 * the game, or else random moves.
 */
public final class MoveChooser<O, S, M, V> {
  private static final MatchSetup PLACEHOLDER_SETUP =
      new MatchSetup("", "", 0, 1, new RawJson("{}"), new Seed("00"), 0, 0);

  private final GameUnderTest<O, S, M, V> game;
  private final O options;
  private final Chance chance;
  private final boolean hasConfiguredStrategy;
  private final Optional<Bot.Strategy<V, M>> strategy;

  public MoveChooser(
      GameUnderTest<O, S, M, V> game,
      O options,
      Optional<Bot.Strategy<V, M>> configuredStrategy,
      Chance chance) {
    this.game = game;
    this.options = options;
    this.chance = chance;
    hasConfiguredStrategy = configuredStrategy.isPresent();
    List<Bot<V, M>> bots = game.getRules().bots();
    strategy =
        configuredStrategy.or(
            () -> bots.isEmpty() ? Optional.empty() : Optional.of(chance.pick(bots).strategy()));
  }

  /** Returns the next move of {@code seat}, or empty if it should not move now. */
  Optional<RawJson> chooseMove(int seat, MatchPart match) {
    if (match.view().isEmpty() || (!match.yourMove() && !game.isWorld())) {
      return Optional.empty();
    }
    // A world's bots only react to other players, so some moves must be unprompted.
    boolean moveAtRandom =
        game.isWorld() && !hasConfiguredStrategy && (!match.yourMove() || chance.below(3) == 0);
    if (moveAtRandom || strategy.isEmpty()) {
      return Optional.of(generateRandomMove());
    }
    V view = game.getViewCodec().read(match.view().orElseThrow());
    return askStrategy(strategy.orElseThrow(), seat, view).map(game.getMoveCodec()::write);
  }

  /** Returns a move to send with a join, chosen from a spectator's view of an empty room. */
  RawJson chooseJoinMove() {
    Game<O, S, M, V> rules = game.getRules();
    try {
      var start =
          (Step.Next<S>)
              rules.start(
                  options,
                  0,
                  new StepContext(PLACEHOLDER_SETUP, 0, 0, AttendanceLog.start(0).attendance()));
      V view = rules.view(start.state(), new SeatViewer(Optional.empty()));
      return strategy
          .flatMap(chosenStrategy -> askStrategy(chosenStrategy, 0, view))
          .map(game.getMoveCodec()::write)
          .orElseGet(this::generateRandomMove);
    } catch (RuntimeException _) {
      // A strategy may assume that its seat exists, and this view has no seats.
      return generateRandomMove();
    }
  }

  RawJson generateRandomMove() {
    return game.generateRandomMove(chance);
  }

  private Optional<M> askStrategy(Bot.Strategy<V, M> chosenStrategy, int seat, V view) {
    return game.getDefinition().guard(() -> chosenStrategy.choose(seat, view, chance));
  }
}
