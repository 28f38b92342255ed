package umpire.server.websocket;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRouter;
import umpire.server.auth.TokenMonitor;
import umpire.server.connection.BacklogTracker;
import umpire.server.connection.Connection;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.http.UpgradeHandler;
import umpire.server.limit.CommandLimiter;
import umpire.server.limit.MessageSizeLimit;
import umpire.server.limit.RateLimits;
import umpire.server.limit.SocketRateLimiter;
import umpire.server.limit.SubscriptionPermit;
import umpire.server.metrics.ServerMetrics;
import umpire.server.room.RoomResolver;

/** Upgrades an HTTP connection to a WebSocket for the room in the path parameter {@code room}. */
public final class WebSocketUpgrader implements UpgradeHandler {
  /** A client with more than this much unread output is disconnected. */
  private static final WriteBufferWaterMark WRITE_BUFFER_LIMIT =
      new WriteBufferWaterMark(1 << 20, 1 << 20);

  private static final WebSocketDecoderConfig DECODER_CONFIG =
      WebSocketDecoderConfig.newBuilder()
          .maxFramePayloadLength(MessageSizeLimit.MAX_BYTES)
          .closeOnProtocolViolation(false)
          .build();

  private final TokenMonitor tokenMonitor;
  private final RoomResolver roomResolver;
  private final RoomRouter roomRouter;
  private final CommandLimiter commandLimiter;
  private final RateLimits rateLimits;
  private final Function<String, SubscriptionPermit> permitFactory;
  private final ServerMetrics metrics;

  /** Creates an upgrader. {@code permitFactory} is called with the address key of each socket. */
  public WebSocketUpgrader(
      TokenMonitor tokenMonitor,
      RoomResolver roomResolver,
      RoomRouter roomRouter,
      CommandLimiter commandLimiter,
      RateLimits rateLimits,
      Function<String, SubscriptionPermit> permitFactory,
      ServerMetrics metrics) {
    this.tokenMonitor = tokenMonitor;
    this.roomResolver = roomResolver;
    this.roomRouter = roomRouter;
    this.commandLimiter = commandLimiter;
    this.rateLimits = rateLimits;
    this.permitFactory = permitFactory;
    this.metrics = metrics;
  }

  @Override
  public CompletableFuture<FullHttpResponse> handleRequest(Request request) {
    Refusal.throwUnless(
        Handshake.isRequested(request.getHead()),
        Refusal.BAD_REQUEST,
        "this URL requires a WebSocket; a proxy must forward the Upgrade and Connection headers");
    FullHttpResponse response =
        Responses.createProblem(
            HttpResponseStatus.UPGRADE_REQUIRED,
            new Refusal(Refusal.BAD_REQUEST, "Sec-WebSocket-Version must be " + Handshake.VERSION));
    response
        .headers()
        .set(HttpHeaderNames.UPGRADE, "websocket")
        .set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, Handshake.VERSION);
    return CompletableFuture.completedFuture(response);
  }

  @Override
  public boolean tryUpgrade(Request request, Connection connection) {
    HttpRequest head = request.getHead();
    if (!Handshake.isRequested(head) || !Handshake.hasSupportedVersion(head)) {
      return false;
    }
    Channel channel = connection.channel();
    BacklogTracker backlog = connection.backlog();
    EventLoop loop = request.getLoop();
    byte[] response = Handshake.encodeResponse(head);

    backlog.completeRequest();
    channel.config().setWriteBufferWaterMark(WRITE_BUFFER_LIMIT);
    var writer = new SocketWriter(channel, loop, metrics);

    SocketSession session = createSession(request, writer);
    channel
        .pipeline()
        .addLast("aggregator", new FrameAggregator(backlog))
        .addLast("socket", new WebSocketHandler(session, writer, backlog, loop, metrics))
        .replace(HttpServerCodec.class, "decoder", new WebSocket13FrameDecoder(DECODER_CONFIG));
    writer.writeToPipeline(Unpooled.wrappedBuffer(response));
    return true;
  }

  private SocketSession createSession(Request request, SocketWriter writer) {
    String roomIdOrCode = request.getPathParameter("room");
    String addressKey = request.getAddressKey();
    return new SocketSession(
        writer,
        request.getLoop(),
        addressKey,
        () -> roomResolver.resolveRoomId(roomIdOrCode, addressKey),
        tokenMonitor,
        roomRouter,
        commandLimiter,
        new SocketRateLimiter(rateLimits, addressKey),
        permitFactory.apply(addressKey),
        metrics);
  }
}
