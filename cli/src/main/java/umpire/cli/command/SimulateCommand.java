package umpire.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import umpire.api.Lists;
import umpire.cli.log.LogProvider;
import umpire.cli.option.GameOptions;
import umpire.engine.monitor.RulesWatchdog;
import umpire.testkit.simulate.Failure;
import umpire.testkit.simulate.Report;
import umpire.testkit.simulate.Simulation;

@Command(
    name = "simulate",
    description = "Play a game on a fake clock with injected faults, and check the invariants.")
final class SimulateCommand implements Callable<Integer> {
  private static final String PROGRESS_FORMAT = "\r%,d of %,d matches";

  @Spec @Nullable CommandSpec spec;
  @Mixin GameOptions gameOptions = new GameOptions();

  @Parameters(paramLabel = "GAME", description = "The game's id, such as arena-duel.")
  String gameId = "";

  @Option(
      names = "--matches",
      paramLabel = "N",
      description = "The number of matches. Default: 1000.")
  int matchCount = 1000;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The seed of the first match; each later match adds 1. Default: 1.")
  long seed = 1;

  @Option(
      names = "--seats",
      paramLabel = "N",
      description = "The number of players. Default: random for each match.")
  Optional<Integer> seatCount = Optional.empty();

  @Option(
      names = "--options",
      paramLabel = "JSON",
      description = "The room's options. Default: the game's defaults.")
  Optional<String> roomOptions = Optional.empty();

  @Override
  public Integer call() throws IOException {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Simulation<?, ?, ?, ?> simulation =
        Simulation.of(gameOptions.toLoader().loadGame(gameId)).seed(seed);
    seatCount.ifPresent(count -> simulation.seats(count, count));
    roomOptions.ifPresent(simulation::optionsFromJson);
    var logLines = new ConcurrentLinkedQueue<String>();
    LogProvider.redirectOutput(logLines::add);
    long startNanos = System.nanoTime();
    try (var _ = RulesWatchdog.start()) {
      Report report = runWithProgress(simulation, err);
      double seconds = (System.nanoTime() - startNanos) / 1e9;
      out.printf(
          Locale.ROOT,
          "%s%n%.1f s, %,.1f matches per second%n",
          report,
          seconds,
          matchCount / seconds);
      return 0;
    } catch (Failure failure) {
      // If the rules threw, the summary has the exception and its location, so the log is noise.
      if (failure.getCause() == null) {
        logLines.forEach(err::println);
        err.flush();
      }
      out.printf(
          "%s%n%nTo reproduce:%n  %s%n", failure.getMessage(), formatReproduction(failure.seed()));
      return 1;
    } finally {
      out.flush();
    }
  }

  /** On a terminal, shows the progress on one line, which is erased at the end. */
  private Report runWithProgress(Simulation<?, ?, ?, ?> simulation, PrintWriter err) {
    if (Optional.ofNullable(System.console()).filter(Console::isTerminal).isEmpty()) {
      return simulation.run(matchCount);
    }
    try {
      return simulation
          .progress(played -> err.printf(Locale.ROOT, PROGRESS_FORMAT, played, matchCount).flush())
          .run(matchCount);
    } finally {
      int width = String.format(Locale.ROOT, PROGRESS_FORMAT, matchCount, matchCount).length();
      err.append("\r" + " ".repeat(width) + "\r").flush();
    }
  }

  private String formatReproduction(long failedSeed) {
    var command = new ArrayList<>(List.of("umpire", "simulate", gameId));
    command.addAll(List.of("--matches", "1", "--seed", String.valueOf(failedSeed)));
    gameOptions
        .toLoader()
        .jars()
        .forEach(jar -> command.addAll(List.of("--games", jar.toString())));
    seatCount.ifPresent(count -> command.addAll(List.of("--seats", count.toString())));
    roomOptions.ifPresent(json -> command.addAll(List.of("--options", json)));
    return String.join(" ", Lists.map(command, SimulateCommand::quoteForShell));
  }

  private static String quoteForShell(String argument) {
    return argument.matches("[\\w./-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
  }
}
