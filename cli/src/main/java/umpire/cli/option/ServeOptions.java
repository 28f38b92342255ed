package umpire.cli.option;

import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.cli.game.GameLoader;
import umpire.cluster.ClusterPlacement;
import umpire.engine.match.GameCatalog;
import umpire.games.relay.Relay;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.store.Database;

/**
 * The options of {@code serve}. The commands that prepare a deploy accept the same command line.
 */
public final class ServeOptions {
  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on; 0.0.0.0 accepts connections from other devices. Default:"
              + " 127.0.0.1.")
  InetAddress host = InetAddress.getLoopbackAddress();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on; 0 selects a free port. Default: PORT, or else 8080.")
  int port = 8080;

  @Mixin StoreOptions storeOptions = new StoreOptions();

  @Option(
      names = "--keep-days",
      paramLabel = "N",
      description =
          "Delete finished matches and chat lines after this many days. Default: keep them.")
  Optional<Integer> keepDays = Optional.empty();

  @Mixin GameOptions gameOptions = new GameOptions();
  @Mixin ClusterOptions clusterOptions = new ClusterOptions();

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The URL that players use. Its path, if any, prefixes every route.")
  Optional<String> publicUrl = Optional.empty();

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Allow pages from this origin to call the API.")
  List<String> allowedOrigins = new ArrayList<>();

  @Option(
      names = "--trust-proxy",
      paramLabel = "ADDRESS",
      split = ",",
      description =
          "Trust X-Forwarded-For from this address, or from a network such as 10.0.0.0/8.")
  List<ProxyNetwork> trustedProxies = new ArrayList<>();

  @Option(
      names = "--relay",
      description = "Add the relay, which forwards signals for games that run in the browser.")
  boolean relayEnabled;

  @Option(
      names = "--admin-port",
      paramLabel = "N",
      description = "Serve metrics and the admin page; 0 selects a free port.")
  Optional<Integer> adminPort = Optional.empty();

  @Option(
      names = "--admin-host",
      paramLabel = "ADDRESS",
      description =
          "The address of the admin port. Any but the default, 127.0.0.1, requires a token.")
  InetAddress adminHost = InetAddress.getLoopbackAddress();

  @Option(
      names = "--admin-token",
      paramLabel = "TOKEN",
      description = "The admin port's token, of at least 32 characters. Prefer UMPIRE_ADMIN_TOKEN.")
  Optional<String> adminToken = Optional.empty();

  @Option(
      names = "--rate-scale",
      paramLabel = "N",
      description = "Multiply every limit per address or player, for load tests.")
  long rateScale = 1;

  @Option(
      names = "--dev",
      description = "Add the playground, and reload the jars of --games when they change.")
  boolean devMode;

  public boolean isDevMode() {
    return devMode;
  }

  public Database toDatabase() {
    return storeOptions.toDatabase();
  }

  public GameLoader toLoader() {
    return gameOptions.toLoader();
  }

  /** Returns empty if {@code --cluster} is not set. */
  public Optional<ClusterPlacement> toPlacement() {
    return clusterOptions.toPlacement();
  }

  /** Loads the games that a server with these options has. */
  public GameCatalog loadCatalog() throws IOException {
    return new GameCatalog(addRelay(toLoader().loadGames()));
  }

  /** Configures a server with {@code games}, and with the relay if it is enabled. */
  public UmpireBuilder createBuilder(List<Game<?, ?, ?, ?>> games) {
    UmpireBuilder builder =
        Umpire.builder()
            .host(host)
            .port(port)
            .adminHost(adminHost)
            .database(storeOptions.toDatabase())
            .rateScale(rateScale);
    publicUrl.ifPresent(builder::publicUrl);
    adminPort.ifPresent(builder::adminPort);
    adminToken.ifPresent(builder::adminToken);
    keepDays.ifPresent(builder::keepDays);
    allowedOrigins.forEach(builder::allowOrigin);
    trustedProxies.forEach(
        network -> builder.trustProxy(network.address(), network.prefixLength()));
    addRelay(games).forEach(builder::game);
    return builder;
  }

  private List<Game<?, ?, ?, ?>> addRelay(List<Game<?, ?, ?, ?>> games) {
    return relayEnabled ? Lists.plus(games, new Relay()) : games;
  }
}
