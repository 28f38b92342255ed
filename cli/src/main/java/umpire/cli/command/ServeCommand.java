package umpire.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import umpire.api.Require;
import umpire.cli.log.LogProvider;
import umpire.cli.option.ServeOptions;
import umpire.cli.serve.DevServer;
import umpire.cli.serve.ShutdownHook;
import umpire.cli.serve.StartupBanner;
import umpire.cli.serve.StartupWatchdog;
import umpire.cluster.ClusterPlacement;
import umpire.server.Umpire;

@Command(
    name = "serve",
    description = "Run the server and the site.",
    sortOptions = false,
    footer = "%nEach option is also an environment variable: --public-url is UMPIRE_PUBLIC_URL.")
final class ServeCommand implements Callable<Integer> {
  private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(6);

  /** Includes the handover of shards. */
  private static final Duration CLUSTER_SHUTDOWN_TIMEOUT = Duration.ofSeconds(25);

  @Mixin ServeOptions options = new ServeOptions();

  /** Does not return normally: a signal or an error ends the process. */
  @Override
  public Integer call() throws IOException, InterruptedException {
    LogProvider.configureForServer(options.isDevMode());
    Optional<ClusterPlacement> cluster = options.toPlacement();
    if (options.isDevMode()) {
      Require.that(cluster.isEmpty(), "--dev cannot be combined with --cluster");
      runDevServer();
    } else if (cluster.isPresent()) {
      runClusterNode(cluster.get());
    } else {
      runSingleServer();
    }
    return 0;
  }

  private void runDevServer() throws IOException, InterruptedException {
    DevServer server =
        StartupWatchdog.watch(() -> new DevServer(options.toLoader(), options::createBuilder));
    ShutdownHook.register(server::close, SHUTDOWN_TIMEOUT);
    StartupBanner.print(server.getServer());
    System.out.println("The playground is at " + server.getPlaygroundUrl());
    server.watchJars();
  }

  private void runClusterNode(ClusterPlacement cluster) throws IOException {
    Umpire server =
        StartupWatchdog.watch(
            () -> options.createBuilder(options.toLoader().loadGames()).cluster(cluster).start());
    ShutdownHook.register(server::close, CLUSTER_SHUTDOWN_TIMEOUT);
    StartupBanner.print(server);
    cluster.awaitRemoval();
    throw new IOException("this node could not reach a majority of the cluster; restart it");
  }

  private void runSingleServer() throws IOException, InterruptedException {
    Umpire server =
        StartupWatchdog.watch(() -> options.createBuilder(options.toLoader().loadGames()).start());
    ShutdownHook.register(server::close, SHUTDOWN_TIMEOUT);
    StartupBanner.print(server);
    Thread.currentThread().join();
  }
}
