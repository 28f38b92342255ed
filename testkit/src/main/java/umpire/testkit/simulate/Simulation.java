package umpire.testkit.simulate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Game;
import umpire.api.Require;
import umpire.api.Viewer;
import umpire.engine.shard.ShardContext;
import umpire.testkit.Golden;
import umpire.testkit.Ledger;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.leak.StateVariation;

/**
 * Plays seeded matches through real rooms, on a fake clock and an in-memory store, while it injects
 * faults: dropped connections, duplicate and concurrent commands, failed commits, crashes, stalls
 * and deploys. Some rooms are rated, or have a kick or rematches. After each match it checks that
 * no secret leaked, each move was applied exactly once, each message matched the stored state, no
 * player lost time, no item was duplicated or lost, and the journal replays.
 *
 * <pre>{@code
 * Simulation.of(new ArenaDuel()).run(1000);
 * }</pre>
 *
 * <p>Simulated players use the strategies of the game's bots, or random moves if it has no bots.
 *
 * <p>The subpackages are the implementation, and may change in any release.
 *
 * @param <O> the game's options type
 * @param <S> the state type
 * @param <M> the move type
 * @param <V> the view type
 */
public final class Simulation<O, S, M, V> {
  /** The number of matches in each parallel batch. Results are reported in seed order. */
  private static final int BATCH_SIZE = 50;

  private static final int DEFAULT_MAX_SEATS_WITHOUT_LOBBY = 5;

  /** Defines hidden information that the state does not wrap in a {@code Secret}. */
  @FunctionalInterface
  public interface Variation<S> {
    /**
     * Returns a state that differs from {@code state} only in what {@code viewer} must not know,
     * such as the order of a deck. All randomness must come from {@code context.chance()}.
     */
    S vary(S state, Viewer viewer, Context context);
  }

  private final GameUnderTest<O, S, M, V> game;
  private O options;
  private int minSeats;
  private int maxSeats;
  private long firstSeed = 1;
  private Optional<Bot.Strategy<V, M>> playerStrategy = Optional.empty();
  private Optional<StateVariation<S>> stateVariation = Optional.empty();
  private Consumer<Ledger> ledgerAssertion = _ -> {};
  private IntConsumer progressListener = _ -> {};
  private UnaryOperator<ShardContext> contextDecorator = UnaryOperator.identity();

  private Simulation(Game<O, S, M, V> rules) {
    game = new GameUnderTest<>(rules);
    options = rules.defaults();
    if (game.hasLobby()) {
      maxSeats = game.getPlayerCapacity();
      minSeats = game.getManifest().minSeats();
    } else {
      maxSeats = Math.min(game.getPlayerCapacity(), DEFAULT_MAX_SEATS_WITHOUT_LOBBY);
      minSeats = Math.min(maxSeats, 2);
    }
  }

  public static <O, S, M, V> Simulation<O, S, M, V> of(Game<O, S, M, V> game) {
    return new Simulation<>(game);
  }

  /** Sets the room's options. The default is {@link Game#defaults}. */
  public Simulation<O, S, M, V> options(O options) {
    this.options = options;
    return this;
  }

  /**
   * Sets the room's options from the JSON that a client would send. Omitted fields keep their
   * defaults.
   *
   * @throws IllegalArgumentException if {@code json} is not a valid options object
   */
  public Simulation<O, S, M, V> optionsFromJson(String json) {
    return options(game.parseOptions(json));
  }

  /**
   * Sets the inclusive range from which each match draws its seat count. The default is the range
   * of the manifest, or 2 to 5 for a game with no lobby.
   */
  public Simulation<O, S, M, V> seats(int min, int max) {
    Require.between("seats", min, game.getManifest().minSeats(), game.getPlayerCapacity());
    Require.between("seats", max, min, game.getPlayerCapacity());
    minSeats = min;
    maxSeats = max;
    return this;
  }

  /** Sets the seed of the first match; each later match adds 1. The default is 1. */
  public Simulation<O, S, M, V> seed(long seed) {
    firstSeed = seed;
    return this;
  }

  /**
   * Sets the strategy of the simulated players. In a world, {@code strategy} is called even when
   * the game does not await the seat.
   */
  public Simulation<O, S, M, V> people(Bot.Strategy<V, M> strategy) {
    playerStrategy = Optional.of(strategy);
    return this;
  }

  /** Adds {@code variation} to the leak check, which otherwise varies only {@code Secret}s. */
  public Simulation<O, S, M, V> vary(Variation<S> variation) {
    stateVariation = Optional.of(variation::vary);
    return this;
  }

  /**
   * Sets an assertion on the final ledger of each match. Use it to bound transfers from the source
   * and to the sink, which the built-in checks cannot do.
   */
  public Simulation<O, S, M, V> ledger(Consumer<Ledger> assertion) {
    ledgerAssertion = assertion;
    return this;
  }

  /** Sets a listener that receives the number of passed matches after each batch. */
  public Simulation<O, S, M, V> progress(IntConsumer listener) {
    progressListener = listener;
    return this;
  }

  /**
   * Replaces dependencies of the server's shard, so that a test can imitate a bug in the engine.
   */
  Simulation<O, S, M, V> decorateContext(UnaryOperator<ShardContext> decorator) {
    contextDecorator = decorator;
    return this;
  }

  /**
   * Plays and checks {@code matchCount} matches with consecutive seeds, and any rematches. The
   * report's statistics leave out the rematches.
   *
   * @throws Failure for the first seed that fails a check
   */
  public Report run(int matchCount) {
    Require.between("matches", matchCount, 1, 1_000_000_000);
    SimulationConfig<O, S, M, V> config = buildConfig();
    var report = new Report(game.getManifest().id());
    SimulationRun firstRun = SimulationRun.playWithFaults(config, firstSeed);
    report.addResult(firstRun.checkInvariants());
    for (int batchStart = 1; batchStart < matchCount; batchStart += BATCH_SIZE) {
      int batchEnd = Math.min(matchCount, batchStart + BATCH_SIZE);
      IntStream.range(batchStart, batchEnd)
          .parallel()
          .mapToObj(index -> runDeferringFailure(config, firstSeed + index))
          .toList()
          .forEach(result -> report.addResult(result.get()));
      progressListener.accept(batchEnd);
    }
    // A match takes milliseconds, so only a later replay detects rules that read a coarser clock.
    firstRun.checkInvariants();
    return report;
  }

  /**
   * Plays one match with no faults, formats the views of each seat and a spectator, and compares
   * that text with the {@link Golden} file {@code file}.
   */
  public void golden(Path file) throws IOException {
    SimulationRun run = SimulationRun.playWithoutFaults(buildConfig(), firstSeed);
    run.checkInvariants();
    Golden.check(file, PlaythroughFormatter.formatMatch(run.replayHomeRoom()));
  }

  private SimulationConfig<O, S, M, V> buildConfig() {
    return new SimulationConfig<>(
        game,
        options,
        minSeats,
        maxSeats,
        playerStrategy,
        stateVariation,
        ledgerAssertion,
        contextDecorator);
  }

  /** The supplier throws any failure, so that thread timing cannot choose the reported seed. */
  private static Supplier<RunResult> runDeferringFailure(
      SimulationConfig<?, ?, ?, ?> config, long seed) {
    try {
      RunResult result = SimulationRun.playWithFaults(config, seed).checkInvariants();
      return () -> result;
    } catch (Failure failure) {
      return () -> {
        throw failure;
      };
    }
  }
}
