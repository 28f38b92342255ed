package umpire.server.http;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.server.connection.Connection;
import umpire.server.connection.ConnectionEvent;
import umpire.server.limit.AddressRateLimiter;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.MessageSizeLimit;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/** Handles one connection until it closes or upgrades, one HTTP request at a time. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the connection.
final class HttpConnection extends SimpleChannelInboundHandler<HttpObject> {
  /** The time allowed for a request to begin, and again for its response to be read. */
  static final long IDLE_TIMEOUT_MS = 75_000;

  /** The time allowed from the first byte of a request to its last. */
  static final long READ_TIMEOUT_MS = 15_000;

  static final long LINGER_TIMEOUT_MS = 2_000;

  private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);

  private final Connection connection;
  private final SocketChannel channel;
  private final EventLoop loop;
  private final Router router;
  private final OriginPolicy originPolicy;
  private final AddressRateLimiter requestLimiter;
  private final AdmissionController admission;
  private final ServerMetrics metrics;
  private ByteArrayOutputStream body = new ByteArrayOutputStream(0);
  private @Nullable HttpRequest head;
  private @Nullable Request pendingRequest;
  private boolean reading;
  private boolean responding;
  private boolean closing;
  private boolean lingering;
  private Runnable cancelTimer = () -> {};

  HttpConnection(
      Connection connection,
      EventLoop loop,
      Router router,
      OriginPolicy originPolicy,
      AddressRateLimiter requestLimiter,
      AdmissionController admission,
      ServerMetrics metrics) {
    this.connection = connection;
    this.loop = loop;
    this.router = router;
    this.originPolicy = originPolicy;
    this.requestLimiter = requestLimiter;
    this.admission = admission;
    this.metrics = metrics;
    channel = connection.channel();
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    restartTimer(IDLE_TIMEOUT_MS, channel::close);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancelTimer.run();
    if (pendingRequest != null) {
      pendingRequest.markDisconnected();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (!(cause instanceof IOException)) {
      LOG.error("a connection failed", cause);
    }
    channel.close();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event == ConnectionEvent.SERVER_STOPPING) {
      closing = true;
      if (pendingRequest != null) {
        sendRefusal(createStoppingRefusal());
      } else if (!responding) {
        channel.close();
      }
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    if (!responding && !reading && connection.backlog().hasIncompleteMessage()) {
      reading = true;
      restartTimer(
          READ_TIMEOUT_MS,
          () -> {
            metrics.recordDrop(DropReason.SLOW);
            channel.close();
          });
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
    // A client that pipelines requests must retry them after the close (RFC 9112, 9.3.2).
    closing |= responding;
    if (closing) {
      return;
    }
    try {
      readPart(part);
    } catch (Refusal refusal) {
      closing = true;
      lingering = true;
      metrics.recordRefusal(refusal.getCode());
      sendResponse(
          switch (part.decoderResult().cause()) {
            case TooLongHttpLineException _ ->
                Responses.createProblem(HttpResponseStatus.REQUEST_URI_TOO_LONG, refusal);
            case TooLongHttpHeaderException _ ->
                Responses.createProblem(
                    HttpResponseStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, refusal);
            case null, default -> Responses.createProblem(refusal);
          });
    }
  }

  private void readPart(HttpObject part) {
    if (part.decoderResult().cause() instanceof TooLongFrameException) {
      throw new Refusal(Refusal.TOO_LARGE, "the URL may have at most 4 KiB, and the headers 8 KiB");
    }
    Refusal.throwUnless(
        part.decoderResult().isSuccess(), Refusal.BAD_REQUEST, "the request is not valid HTTP");
    if (part instanceof HttpRequest requestHead) {
      head = requestHead;
      connection.permit().setIdle(false);
      RequestTargets.convertToOriginForm(requestHead);
      if (HttpUtil.getContentLength(requestHead, 0L) > MessageSizeLimit.MAX_BYTES) {
        throw MessageSizeLimit.createRefusal();
      }
      if (HttpUtil.is100ContinueExpected(requestHead)) {
        channel.writeAndFlush(Responses.createEmpty(HttpResponseStatus.CONTINUE));
      }
    }
    if (part instanceof HttpContent chunk) {
      if (body.size() + chunk.content().readableBytes() > MessageSizeLimit.MAX_BYTES) {
        throw MessageSizeLimit.createRefusal();
      }
      body.writeBytes(ByteBufUtil.getBytes(chunk.content()));
    }
    if (part instanceof LastHttpContent) {
      responding = true;
      reading = false;
      restartTimer(IDLE_TIMEOUT_MS, channel::close);
      handleRequest(requireNonNull(head));
    }
  }

  private void handleRequest(HttpRequest requestHead) {
    metrics.recordRequest();
    byte[] content = body.toByteArray();
    body = new ByteArrayOutputStream(0);
    try {
      if (admission.isStopping()) {
        throw createStoppingRefusal();
      }
      String addressKey = connection.permit().assignToClient(requestHead.headers());
      requestLimiter.acquirePermit(addressKey);
      originPolicy.requireAllowedOrigin(requestHead.headers());
      var request = new Request(requestHead, content, router.getBasePath(), addressKey, loop);
      if (router.tryUpgrade(request, connection)) {
        channel.pipeline().remove(this);
        return;
      }
      pendingRequest = request;
      router.dispatchRequest(request).whenCompleteAsync(this::completeRequest, loop);
    } catch (RuntimeException failure) {
      sendRefusal(Failures.toRefusal(failure));
    }
  }

  private void completeRequest(FullHttpResponse response, @Nullable Throwable failure) {
    if (pendingRequest == null) {
      return; // The request was already refused because the server is stopping.
    }
    if (failure == null) {
      sendResponse(
          isExcludedByWildcard(response) ? Responses.createNotModified(response) : response);
    } else {
      sendRefusal(Failures.toRefusal(failure));
    }
  }

  /** {@code If-None-Match: *} matches any current representation (RFC 9110, 13.1.2). */
  private boolean isExcludedByWildcard(FullHttpResponse response) {
    return head != null
        && head.headers().contains(HttpHeaderNames.IF_NONE_MATCH, "*", false)
        && !head.method().equals(HttpMethod.POST)
        && response.status().equals(HttpResponseStatus.OK);
  }

  private static Refusal createStoppingRefusal() {
    return new Refusal(Refusal.UNAVAILABLE, "the server is stopping; try again soon");
  }

  private void sendRefusal(Refusal refusal) {
    metrics.recordRefusal(refusal.getCode());
    sendResponse(Responses.createProblem(refusal));
  }

  private void sendResponse(FullHttpResponse response) {
    pendingRequest = null;
    connection.backlog().completeRequest();
    response.headers().set(HttpHeaderNames.DATE, DateHeader.format(loop.now()));
    if (head != null) {
      closing |= !HttpUtil.isKeepAlive(head) || admission.isUsingReservedConnections();
      originPolicy.addCorsHeaders(head.headers(), response.headers());
      HttpUtil.setKeepAlive(response.headers(), head.protocolVersion(), !closing);
      head = null;
    }
    channel
        .writeAndFlush(response)
        .addListener(write -> {
          responding = false;
          connection.backlog().updateQuota();
          if (lingering && write.isSuccess()) {
            startLingeringClose();
          } else if (closing || !write.isSuccess()) {
            channel.close();
          } else {
            restartTimer(IDLE_TIMEOUT_MS, channel::close);
            connection.permit().setIdle(true);
          }
        });
  }

  /**
   * Discards input for a while before closing. Closing while the rest of a refused request arrives
   * would reset the connection, and the client could lose the response (RFC 9112, 9.6).
   */
  private void startLingeringClose() {
    restartTimer(LINGER_TIMEOUT_MS, channel::close);
    channel.shutdownOutput();
  }

  private void restartTimer(long timeoutMs, Runnable onTimeout) {
    cancelTimer.run();
    cancelTimer = loop.scheduleAtActiveTime(loop.getActiveTime() + timeoutMs, onTimeout);
  }
}
