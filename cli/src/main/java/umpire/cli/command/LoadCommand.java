package umpire.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import umpire.api.Require;
import umpire.cli.load.LoadGenerator;
import umpire.cli.load.LoadStatistics;
import umpire.cli.option.GameOptions;
import umpire.engine.match.GameDefinition;
import umpire.server.Urls;

@Command(
    name = "load",
    description =
        "Play bot matches against a running server, and report the throughput and latency.",
    sortOptions = false,
    footer = "%nStart the server with --rate-scale 1000000, or it will rate-limit the load.")
final class LoadCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL", description = "The server's base URL.")
  String url = "";

  @Option(
      names = "--game",
      required = true,
      paramLabel = "GAME",
      description = "The id of a game that has a bot.")
  String gameId = "";

  @Option(names = "--options", paramLabel = "JSON", description = "The options of each room.")
  String roomOptions = "{}";

  @Option(
      names = "--matches",
      paramLabel = "N",
      description = "The number of concurrent matches. Default: 50.")
  int concurrentMatches = 50;

  @Option(names = "--seconds", paramLabel = "N", description = "The duration. Default: 10.")
  int durationSeconds = 10;

  @Option(names = "--http", description = "Use HTTP and long polling instead of WebSockets.")
  boolean useHttp;

  @Mixin GameOptions gameOptions = new GameOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Require.between("--matches", concurrentMatches, 1, 10_000);
    Require.between("--seconds", durationSeconds, 1, 86_400);
    var game = new GameDefinition(gameOptions.toLoader().loadGame(gameId));
    var generator = new LoadGenerator(Urls.parse("the URL", url), game, roomOptions, useHttp);
    LoadStatistics statistics =
        generator.run(concurrentMatches, Duration.ofSeconds(durationSeconds));
    System.out.printf(
        Locale.ROOT,
        "%d moves and %d whole matches in %d s: %d moves per second%n"
            + "Latency from move to acknowledgement: p50 %.1f ms, p99 %.1f ms, max %.1f ms%n",
        statistics.getMoveCount(),
        statistics.getMatchCount(),
        durationSeconds,
        statistics.getMoveCount() / durationSeconds,
        statistics.getLatencyMs(0.5),
        statistics.getLatencyMs(0.99),
        statistics.getLatencyMs(1));
    return 0;
  }
}
