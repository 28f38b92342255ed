package umpire.testkit.simulate;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.engine.json.RawJson;
import umpire.engine.shard.ShardContext;
import umpire.testkit.Ledger;
import umpire.testkit.simulate.client.MoveChooser;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.leak.StateVariation;

/**
 * The settings of a {@link Simulation}. Parallel runs share one instance.
 *
 * @param playerStrategy if present, replaces the bots' strategies for simulated players
 * @param contextDecorator may replace the dependencies of the server's shard
 */
record SimulationConfig<O, S, M, V>(
    GameUnderTest<O, S, M, V> game,
    O options,
    int minSeats,
    int maxSeats,
    Optional<Bot.Strategy<V, M>> playerStrategy,
    Optional<StateVariation<S>> stateVariation,
    Consumer<Ledger> ledgerAssertion,
    UnaryOperator<ShardContext> contextDecorator) {
  MoveChooser<O, S, M, V> createMoveChooser(Chance chance) {
    return new MoveChooser<>(game, options, playerStrategy, chance);
  }

  RawJson encodeOptions() {
    return game.getOptionsCodec().write(options);
  }

  /** A rated room always has the game's default options. */
  boolean allowsRatedRoom() {
    return game.getDefinition().getInfo().quickMatch()
        && options.equals(game.getRules().defaults());
  }

  boolean usesOnlyRandomMoves() {
    return !game.hasBots() && playerStrategy.isEmpty();
  }
}
