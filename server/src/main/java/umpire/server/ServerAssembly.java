package umpire.server;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import umpire.engine.match.GameCatalog;
import umpire.engine.spi.EventLoop;
import umpire.server.admin.AdminServer;
import umpire.server.admin.AdminService;
import umpire.server.admin.NodeStatus;
import umpire.server.api.GuestApi;
import umpire.server.api.HealthApi;
import umpire.server.api.MatchApi;
import umpire.server.api.QuickMatchApi;
import umpire.server.api.RatingApi;
import umpire.server.api.ReplayService;
import umpire.server.api.RoomApi;
import umpire.server.api.RoomListApi;
import umpire.server.api.RouteTable;
import umpire.server.api.ServerInfoApi;
import umpire.server.api.SessionApi;
import umpire.server.auth.BanList;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.auth.TokenMonitor;
import umpire.server.connection.ConnectionAcceptor;
import umpire.server.connection.ConnectionRegistry;
import umpire.server.http.HttpPipelineInitializer;
import umpire.server.http.OriginPolicy;
import umpire.server.http.Route;
import umpire.server.http.Router;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.Capacity;
import umpire.server.limit.CommandLimiter;
import umpire.server.limit.LimitLog;
import umpire.server.limit.Quotas;
import umpire.server.limit.RateLimits;
import umpire.server.limit.SubscriptionPermit;
import umpire.server.metrics.ServerMetrics;
import umpire.server.room.GuestEditor;
import umpire.server.room.RoomClient;
import umpire.server.room.RoomResolver;
import umpire.server.room.ShardManager;
import umpire.server.site.PageRenderer;
import umpire.server.site.SiteHandler;
import umpire.server.site.SiteResources;
import umpire.server.websocket.WebSocketUpgrader;
import umpire.store.SqlStore;

/**
 * The composition root: it creates a server's components and passes each its dependencies. Only
 * {@link Umpire} and tests read its fields.
 */
final class ServerAssembly {
  final ConnectionRegistry connections;
  final Quotas quotas;
  final ShardManager shards;
  final AdmissionController admission;
  final Supplier<CompletableFuture<?>> storeProbe;
  final List<Route> routes;
  final SqlStore store;

  private final ServerMetrics metrics = new ServerMetrics();
  private final GameCatalog catalog;
  private final String basePath;
  private final LimitLog limitLog;
  private final GuestAuthenticator authenticator;
  private final TokenMonitor tokenMonitor;
  private final GuestEditor guestEditor;
  private final Capacity capacity;
  private final boolean playgroundEnabled;
  private final EventLoop clock;
  private final RateLimits rateLimits;
  private final BanList banList;
  private final RoomResolver roomResolver;
  private final RoomClient roomClient;

  ServerAssembly(
      UmpireBuilder builder,
      GameCatalog catalog,
      String basePath,
      SqlStore store,
      List<EventLoop> loops) {
    this.catalog = catalog;
    this.basePath = basePath;
    this.store = store;
    capacity = builder.capacity;
    playgroundEnabled = builder.playground.isPresent();
    clock = loops.getFirst();
    storeProbe = store::pingWriter;
    limitLog = new LimitLog(clock);
    rateLimits = new RateLimits(builder.rateScale, limitLog, clock);
    quotas = new Quotas(builder.rateScale, capacity, limitLog);
    connections = new ConnectionRegistry(capacity.getMaxConnections());
    banList = new BanList(store.bans(), clock);
    shards =
        new ShardManager(
            catalog, store, loops, builder.minCommitIntervalMs, metrics, builder.cluster);
    admission =
        new AdmissionController(
            capacity, connections::getConnectionCount, shards::getRoomCount, storeProbe, loops);
    roomResolver = new RoomResolver(store.rooms(), rateLimits, clock);
    roomClient = new RoomClient(shards);
    authenticator =
        new GuestAuthenticator(store.guests(), banList, clock, builder.cluster.isEmpty());
    tokenMonitor =
        new TokenMonitor(
            authenticator,
            banList,
            store.identities()::findGuestsByTokenHash,
            clock,
            builder.cluster.isPresent());
    guestEditor = new GuestEditor(store.identities(), tokenMonitor, roomClient);
    routes = createRouteTable(builder).listRoutes();
  }

  HttpPipelineInitializer createPipelineInitializer(NetworkSettings settings) {
    var siteHandler =
        new SiteHandler(
            new SiteResources(catalog, playgroundEnabled),
            new PageRenderer(settings.getBasePath(), settings.publicUrl(), settings.findShareUrl()),
            catalog,
            roomResolver,
            roomClient);
    return new HttpPipelineInitializer(
        new ConnectionAcceptor(
            connections,
            quotas,
            capacity.getReclaimThreshold(),
            settings.trustedProxies(),
            metrics),
        new Router(settings.getBasePath(), routes, siteHandler),
        new OriginPolicy(settings.publicUrl().map(Urls::toOrigin), settings.allowedOrigins()),
        rateLimits.httpRequests,
        admission,
        metrics);
  }

  AdminServer startAdminServer(InetSocketAddress address, Optional<String> token)
      throws IOException {
    return new AdminServer(
        address,
        token,
        new AdminService(
            roomResolver,
            roomClient,
            shards.getSuspendedMatches(),
            banList,
            store.guests(),
            store.identities(),
            guestEditor),
        new NodeStatus(
            shards, connections, quotas, capacity, admission, limitLog, store::measureDiskUsage),
        metrics,
        clock);
  }

  private RouteTable createRouteTable(UmpireBuilder builder) {
    var commandLimiter = new CommandLimiter(admission, rateLimits, metrics);
    Function<String, SubscriptionPermit> permitFactory =
        addressKey -> new SubscriptionPermit(quotas, admission, addressKey);
    return new RouteTable(
        new RoomApi(
            authenticator,
            tokenMonitor,
            roomResolver,
            shards,
            admission,
            commandLimiter,
            rateLimits,
            permitFactory),
        new WebSocketUpgrader(
            tokenMonitor, roomResolver, shards, commandLimiter, rateLimits, permitFactory, metrics),
        new GuestApi(
            store.identities(), authenticator, tokenMonitor, guestEditor, admission, rateLimits),
        new SessionApi(authenticator, basePath),
        new RoomListApi(store.identities(), authenticator, roomClient, admission, rateLimits),
        new RatingApi(catalog, store.ratings(), authenticator, rateLimits),
        new QuickMatchApi(catalog, store.ratings(), tokenMonitor, shards, admission, rateLimits),
        new MatchApi(
            catalog, new ReplayService(store.rooms()), authenticator, admission, rateLimits),
        new ServerInfoApi(catalog, basePath),
        new HealthApi(admission, store::probeWrite, clock),
        builder.playground);
  }
}
