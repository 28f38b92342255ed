package umpire.server;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.RulesError;
import umpire.engine.monitor.RulesWatchdog;
import umpire.engine.spi.EventLoop;
import umpire.server.admin.AdminServer;
import umpire.server.connection.ConnectionEvent;
import umpire.server.connection.TrustedProxies;
import umpire.server.http.NettyServer;
import umpire.server.room.RoomClient;
import umpire.server.upgrade.Format1Checkpointer;
import umpire.store.SqlStore;

/**
 * A running server.
 *
 * {@snippet :
 * try (Umpire umpire = Umpire.builder().game(new MyGame()).port(8080).start()) {
 *   System.out.println(umpire.url());
 * }
 * }
 */
public final class Umpire implements AutoCloseable {
  /** The time that clients get to read their last messages before the server closes them. */
  private static final Duration CLIENT_CLOSE_TIMEOUT = Duration.ofSeconds(1);

  private final NettyServer nettyServer;
  private final SqlStore store;
  private final NetworkSettings settings;
  private final ServerAssembly assembly;
  private final RulesWatchdog watchdog;
  private final Runnable disableRedaction;
  private final AtomicBoolean closed = new AtomicBoolean();
  private @Nullable AdminServer adminServer;

  Umpire(UmpireBuilder builder) throws IOException {
    var catalog = new GameCatalog(builder.games);
    var requestedSettings =
        new NetworkSettings(
            new InetSocketAddress(builder.host, builder.port),
            builder.publicUrl,
            Set.copyOf(builder.allowedOrigins),
            new TrustedProxies(builder.trustedProxies));
    NettyServer.requireBindable(requestedSettings.bindAddress());
    nettyServer = new NettyServer(builder.loopFactory);
    try {
      store =
          new SqlStore(builder.cluster.isPresent() ? builder.database.shared() : builder.database);
    } catch (RuntimeException e) {
      nettyServer.close();
      throw e;
    }

    List<EventLoop> loops = nettyServer.getEventLoops();
    builder.retention.ifPresent(retention -> store.startPruning(retention, loops.getFirst()::now));
    assembly = new ServerAssembly(builder, catalog, requestedSettings.getBasePath(), store, loops);
    watchdog = RulesWatchdog.start();
    disableRedaction = builder.playground.isPresent() ? () -> {} : RulesError.enableRedaction();
    try {
      if (builder.detectsStalls) {
        nettyServer.startActiveClock();
      }
      assembly.shards.start();
      new Format1Checkpointer(store.format1Rooms(), new RoomClient(assembly.shards)).start();
      if (builder.adminPort.isPresent()) {
        adminServer =
            assembly.startAdminServer(
                new InetSocketAddress(builder.adminHost, builder.adminPort.get()),
                builder.adminToken);
      }
      settings =
          requestedSettings.withPort(
              nettyServer.startAccepting(
                  requestedSettings.bindAddress(),
                  port -> assembly.createPipelineInitializer(requestedSettings.withPort(port))));
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  public static UmpireBuilder builder() {
    return new UmpireBuilder();
  }

  /** Returns the URL of the home page, as this machine reaches it. */
  public URI url() {
    return settings.getLocalUrl();
  }

  /** Returns the URL of the home page for other devices, or empty if they cannot reach it. */
  public Optional<URI> shareUrl() {
    return settings.findShareUrl();
  }

  /** Returns the URL of the admin page, or empty if there is no admin port. */
  public Optional<URI> adminUrl() {
    return Optional.ofNullable(adminServer)
        .map(AdminServer::getAddress)
        .map(address ->
            Urls.createHttpUrl(Urls.toLocalAddress(address.getAddress()), address.getPort(), "/"));
  }

  NetworkSettings getSettings() {
    return settings;
  }

  ServerAssembly getAssembly() {
    return assembly;
  }

  /**
   * Stops the server, after it has acknowledged the moves that are being stored. Every match
   * resumes when a server next opens the same store.
   */
  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    assembly.admission.markStopping();
    nettyServer.stopAccepting();
    assembly.shards.close();
    assembly.connections.broadcastEvent(ConnectionEvent.SERVER_STOPPING);
    assembly.connections.awaitAllClosed(CLIENT_CLOSE_TIMEOUT);
    if (adminServer != null) {
      adminServer.close();
    }
    nettyServer.close();
    watchdog.close();
    disableRedaction.run();
    store.close();
  }
}
