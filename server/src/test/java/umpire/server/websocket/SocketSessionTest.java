package umpire.server.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import umpire.engine.protocol.Command;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;
import umpire.server.auth.BanList;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.auth.TokenMonitor;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.Capacity;
import umpire.server.limit.CommandLimiter;
import umpire.server.limit.LimitLog;
import umpire.server.limit.Quotas;
import umpire.server.limit.RateLimits;
import umpire.server.limit.SocketRateLimiter;
import umpire.server.limit.SubscriptionPermit;
import umpire.server.metrics.ServerMetrics;
import umpire.store.Database;
import umpire.store.SqlStore;
import umpire.testkit.fake.FakeEventLoop;

/** Drives a session directly, to control when its room's lookup completes. */
class SocketSessionTest {
  final FakeEventLoop loop = new FakeEventLoop();
  final EmbeddedChannel channel = new EmbeddedChannel();
  final CompletableFuture<String> roomIdLookup = new CompletableFuture<>();
  final List<ShardRequest> routedRequests = new ArrayList<>();

  @Test
  void commandsBeforeRoomIsResolvedAreBoundedAndForwardedInOrder() {
    SocketSession session = createSession();
    session.handleMessage("{\"type\":\"hello\"}".getBytes(UTF_8));
    for (String id : List.of("a", "b", "c")) {
      session.handleMessage(
          "{\"id\":\"%s\",\"type\":\"signal\",\"event\":\"e\",\"payload\":\"%s\"}"
              .formatted(id, "x".repeat(16_000))
              .getBytes(UTF_8));
    }

    channel.runPendingTasks();
    assertThat(channel.<ByteBuf>readOutbound().toString(UTF_8))
        .contains("\"id\":\"c\"", "before the first frame");
    assertThat(routedRequests).isEmpty();

    roomIdLookup.complete("room");
    loop.advance(0);
    assertThat(routedRequests)
        .map(request ->
            request instanceof RoomRequest.SocketCommand(_, Command command)
                ? command.id()
                : request.getClass().getSimpleName())
        .containsExactly("Connect", "a", "b");
    assertThat(channel.outboundMessages()).isEmpty();
  }

  private SocketSession createSession() {
    var metrics = new ServerMetrics();
    var capacity = Capacity.ofCurrentJvm();
    var rateLimits = new RateLimits(1, new LimitLog(loop), loop);
    var admission =
        new AdmissionController(
            capacity, () -> 0, () -> 0, () -> completedFuture(null), List.of(loop));
    try (var store = new SqlStore(Database.inMemory())) {
      // A hello with no token does not query the store, so the session can outlive it.
      var banList = new BanList(store.bans(), loop);
      return new SocketSession(
          new SocketWriter(channel, loop, metrics),
          loop,
          "address",
          () -> roomIdLookup,
          new TokenMonitor(
              new GuestAuthenticator(store.guests(), banList, loop, true),
              banList,
              store.identities()::findGuestsByTokenHash,
              loop,
              false),
          (_, request) -> routedRequests.add(request),
          new CommandLimiter(admission, rateLimits, metrics),
          new SocketRateLimiter(rateLimits, "address"),
          new SubscriptionPermit(new Quotas(1, capacity, new LimitLog(loop)), admission, "address"),
          metrics);
    }
  }
}
