package umpire.server;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import umpire.api.Game;
import umpire.api.Require;
import umpire.engine.json.RawJson;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.ShardPlacement;
import umpire.server.api.PlaygroundApi;
import umpire.server.auth.Tokens;
import umpire.server.http.NettyEventLoop;
import umpire.server.limit.Capacity;
import umpire.store.Database;

/**
 * Configures a server. Get one from {@link Umpire#builder}. Each method throws {@link
 * IllegalArgumentException}, with the reason, if its argument is invalid.
 */
public final class UmpireBuilder {
  final List<Game<?, ?, ?, ?>> games = new ArrayList<>();
  final Set<String> allowedOrigins = new HashSet<>();
  final List<IpSubnetFilterRule> trustedProxies = new ArrayList<>();
  InetAddress host = InetAddress.getLoopbackAddress();
  int port = 8080;
  Database database = Database.inFolder(Path.of("umpire-data"));
  Optional<URI> publicUrl = Optional.empty();
  Optional<Integer> adminPort = Optional.empty();
  InetAddress adminHost = InetAddress.getLoopbackAddress();
  Optional<String> adminToken = Optional.empty();
  Capacity capacity = Capacity.ofCurrentJvm();
  Optional<ShardPlacement> cluster = Optional.empty();
  long rateScale = 1;
  Optional<Duration> retention = Optional.empty();
  Optional<PlaygroundApi> playground = Optional.empty();
  Function<EventExecutor, EventLoop> loopFactory = NettyEventLoop::new;
  boolean detectsStalls = true;
  long minCommitIntervalMs = 2;

  UmpireBuilder() {}

  /** Adds {@code game}. Games are listed in the order in which they are added. */
  public UmpireBuilder game(Game<?, ?, ?, ?> game) {
    games.add(game);
    return this;
  }

  /** Sets the address to listen on. The default is loopback, which only this machine can reach. */
  public UmpireBuilder host(InetAddress host) {
    this.host = host;
    return this;
  }

  /** Sets the port to listen on. The default is 8080, and 0 selects a free port. */
  public UmpireBuilder port(int port) {
    Require.between("the port", port, 0, 65_535);
    this.port = port;
    return this;
  }

  /** Serves the metrics and the admin page on {@code port}. 0 selects a free port. */
  public UmpireBuilder adminPort(int port) {
    Require.between("the admin port", port, 0, 65_535);
    adminPort = Optional.of(port);
    return this;
  }

  /**
   * Sets the address of the admin port. Any but the default, loopback, requires an {@link
   * #adminToken}.
   */
  public UmpireBuilder adminHost(InetAddress host) {
    adminHost = host;
    return this;
  }

  /** Makes the admin port require {@code token}, which must have at least 32 random characters. */
  public UmpireBuilder adminToken(String token) {
    Require.that(token.length() >= 32, "the admin token must have at least 32 characters");
    adminToken = Optional.of(token);
    return this;
  }

  /** Sets the database. The default is SQLite in the directory {@code umpire-data}. */
  public UmpireBuilder database(Database database) {
    this.database = database;
    return this;
  }

  /** Deletes finished matches once they are {@code days} old. By default none is deleted. */
  public UmpireBuilder keepDays(int days) {
    Require.between("the number of days to keep", days, 1, 36_500);
    retention = Optional.of(Duration.ofDays(days));
    return this;
  }

  /** Makes this server a node of {@code cluster}, whose nodes share a PostgreSQL database. */
  public UmpireBuilder cluster(ShardPlacement cluster) {
    this.cluster = Optional.of(cluster);
    return this;
  }

  /** Sets the URL by which players reach the server. Its path becomes the prefix of every route. */
  public UmpireBuilder publicUrl(String url) {
    publicUrl = Optional.of(Urls.parse("the public URL", url));
    return this;
  }

  /** Lets pages from {@code origin} call the API. */
  public UmpireBuilder allowOrigin(String origin) {
    allowedOrigins.add(Urls.toOrigin(Urls.parse("an origin", origin)));
    return this;
  }

  /** Trusts the {@code X-Forwarded-For} header of connections from {@code proxy}. */
  public UmpireBuilder trustProxy(InetAddress proxy) {
    return trustProxy(proxy, Byte.SIZE * proxy.getAddress().length);
  }

  /**
   * As {@link #trustProxy(InetAddress)}, for each address that has the first {@code prefixLength}
   * bits of {@code network}.
   */
  public UmpireBuilder trustProxy(InetAddress network, int prefixLength) {
    Require.between(
        "a proxy network's prefix length",
        prefixLength,
        1,
        (long) Byte.SIZE * network.getAddress().length);
    trustedProxies.add(new IpSubnetFilterRule(network, prefixLength, IpFilterRuleType.ACCEPT));
    return this;
  }

  /** Multiplies each rate limit, and each quota per address or player, for load tests. */
  public UmpireBuilder rateScale(long scale) {
    Require.between("the rate scale", scale, 1, 1_000_000);
    rateScale = scale;
    return this;
  }

  /**
   * Serves the playground, and logs the messages of the games' exceptions, which may quote secrets.
   *
   * @param backend the testkit's playground, as a function from a request to its response
   * @param token the bearer token that each of its requests must have: at least 32 random
   *     characters
   */
  public UmpireBuilder playground(UnaryOperator<RawJson> backend, String token) {
    Require.that(token.length() >= 32, "the playground's token must have at least 32 characters");
    playground = Optional.of(new PlaygroundApi(backend, Tokens.hashSecret(token)));
    return this;
  }

  UmpireBuilder capacity(Capacity capacity) {
    this.capacity = capacity;
    return this;
  }

  /**
   * Replaces every clock and timer, for tests. Commits then start without waiting for a timer, and
   * a jump of the clock is not a stall.
   */
  UmpireBuilder loopFactory(Function<EventExecutor, EventLoop> loopFactory) {
    this.loopFactory = loopFactory;
    detectsStalls = false;
    minCommitIntervalMs = 0;
    return this;
  }

  /**
   * Recovers the live matches and starts serving.
   *
   * @throws IOException if a port cannot be bound
   * @throws umpire.store.StoreException if the database cannot be opened
   */
  public Umpire start() throws IOException {
    Require.that(!games.isEmpty(), "a server needs at least one game");
    Require.that(
        adminHost.isLoopbackAddress() || adminToken.isPresent(),
        "an admin port that is not on loopback requires a token: set UMPIRE_ADMIN_TOKEN to at least"
            + " 32 random characters");
    return new Umpire(this);
  }
}
