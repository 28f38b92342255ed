package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.store.BanRepository;
import umpire.games.arenaduel.ArenaDuel;
import umpire.games.relay.Relay;
import umpire.server.connection.ConnectionRegistry;
import umpire.server.http.Route;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.Capacity;
import umpire.server.limit.Quotas;
import umpire.server.protocol.ClientTestBase;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** The base of tests against a real server on loopback, with a fake clock. */
public abstract class ServerTestBase extends ClientTestBase {
  protected final FakeClock clock = new FakeClock();
  protected Umpire umpire;

  static UmpireBuilder createBuilder(FakeClock clock) {
    return Umpire.builder()
        .game(new ArenaDuel())
        .game(new Relay())
        .port(0)
        .database(Database.inMemory())
        .loopFactory(clock::createLoop);
  }

  /** Adds the settings that every server of a test class needs. */
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return builder;
  }

  @BeforeEach
  protected void startServer() throws IOException {
    restartServer(builder -> builder);
  }

  /** Replaces the server and the clients. The new server also has {@code settings}. */
  protected void restartServer(UnaryOperator<UmpireBuilder> settings) throws IOException {
    stopServer();
    umpire = settings.apply(configureServer(createBuilder(clock))).start();
    createClients(List.of(umpire.url()));
  }

  @AfterEach
  protected void stopServer() {
    if (umpire != null) {
      umpire.close();
      umpire = null;
    }
  }

  protected static UmpireBuilder withCapacity(UmpireBuilder builder, Capacity capacity) {
    return builder.capacity(capacity);
  }

  protected static String toOrigin(URI url) {
    return Urls.toOrigin(url);
  }

  protected AdmissionController getAdmission() {
    return umpire.getAssembly().admission;
  }

  protected ConnectionRegistry getConnections() {
    return umpire.getAssembly().connections;
  }

  protected Quotas getQuotas() {
    return umpire.getAssembly().quotas;
  }

  protected List<Route> getRoutes() {
    return umpire.getAssembly().routes;
  }

  protected List<EventLoop> getEventLoops() {
    return umpire.getAssembly().shards.getEventLoops();
  }

  protected BanRepository getBanRepository() {
    return umpire.getAssembly().store.bans();
  }

  /** Blocks until the store's writer has run every task that was queued before this call. */
  protected void awaitStoreWriter() {
    umpire.getAssembly().storeProbe.get().join();
  }

  /** Blocks the store's writer thread until the returned future is completed. */
  protected CompletableFuture<Void> blockStoreWriter() {
    var release = new CompletableFuture<Void>();
    var blocked = new CompletableFuture<Boolean>();
    Thread testThread = Thread.currentThread();
    umpire
        .getAssembly()
        .storeProbe
        .get()
        .thenRun(() -> {
          // If the probe has already completed, this callback runs on the test's thread.
          blocked.complete(Thread.currentThread() != testThread);
          if (blocked.join()) {
            release.completeOnTimeout(null, 60, TimeUnit.SECONDS).join();
          }
        });
    return blocked.join() ? release : blockStoreWriter();
  }

  /** Polls until {@code condition} is true. The test's timeout ends the wait if it never is. */
  protected static void waitUntil(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(2);
    }
  }

  /**
   * Passes the countdown of a quick match, and makes {@code players} move, so that its result is
   * rated.
   */
  protected void playFirstRound(String roomId, TestClient... players) {
    clock.advance(3_000);
    String pick = buildPickCommand(roomId, "attack");
    for (TestClient player : players) {
      player.sendCommand(roomId, pick).requireSuccess();
    }
  }

  /** Opens a socket, and reads its first frame. */
  protected static TestSocket subscribeToRoom(TestClient client, String roomId) {
    TestSocket socket = client.connect(roomId);
    assertThat(socket.nextMessage().has("room")).isTrue();
    return socket;
  }

  /** Blocks until the server has read every message that was sent on {@code socket}. */
  protected static void awaitServerRead(TestSocket socket) {
    socket.send("{'type':'ping'}");
    socket.waitUntil("/type", "pong");
  }
}
