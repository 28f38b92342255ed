package umpire.server.http;

import static io.netty.handler.codec.http.HttpHeaderNames.CACHE_CONTROL;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;

import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import java.util.Optional;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;

/** Creates HTTP responses. */
public final class Responses {
  private static final JsonCodec<Problem> PROBLEM_CODEC = JsonCodec.of(Problem.class);

  /** The body of an error response (RFC 9457). */
  public record Problem(
      int status, String code, String title, String detail, Optional<String> subcode) {}

  private Responses() {}

  /** Creates a response that must not be cached. */
  public static FullHttpResponse createWithBody(
      HttpResponseStatus status, String contentType, byte[] body) {
    var response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response
        .headers()
        .set(CONTENT_TYPE, contentType)
        .set(CACHE_CONTROL, "no-store")
        .set("x-content-type-options", "nosniff");
    HttpUtil.setContentLength(response, body.length);
    return response;
  }

  public static FullHttpResponse createEmpty(HttpResponseStatus status) {
    return new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.EMPTY_BUFFER);
  }

  /** Creates a 304 with the headers of {@code response} that do not describe its body. */
  static FullHttpResponse createNotModified(FullHttpResponse response) {
    FullHttpResponse notModified = createEmpty(HttpResponseStatus.NOT_MODIFIED);
    notModified
        .headers()
        .set(response.headers())
        .remove(CONTENT_TYPE)
        .remove(HttpHeaderNames.CONTENT_LENGTH)
        .remove(HttpHeaderNames.CONTENT_ENCODING);
    return notModified;
  }

  public static FullHttpResponse createJson(HttpResponseStatus status, byte[] json) {
    return createWithBody(status, "application/json", json);
  }

  static FullHttpResponse createProblem(Refusal refusal) {
    return createProblem(toStatus(refusal.getCode()), refusal);
  }

  public static FullHttpResponse createProblem(HttpResponseStatus status, Refusal refusal) {
    Message.Failure failure = refusal.toFinalFailure();
    var problem =
        new Problem(
            status.code(),
            refusal.getCode(),
            status.reasonPhrase(),
            failure.message(),
            failure.subcode());
    FullHttpResponse response =
        createWithBody(status, "application/problem+json", PROBLEM_CODEC.writeBytes(problem));
    if (refusal.getCode().equals(Refusal.BAD_TOKEN)) {
      response.headers().set(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer");
    } else if (status.code() == 429 || status.code() == 503) {
      response
          .headers()
          .set(
              HttpHeaderNames.RETRY_AFTER,
              Math.max(1, Math.ceilDiv(refusal.getRetryAfterMs(), 1000)));
    }
    return response;
  }

  private static HttpResponseStatus toStatus(String refusalCode) {
    return HttpResponseStatus.valueOf(
        switch (refusalCode) {
          case Refusal.BAD_REQUEST -> 400;
          case Refusal.BAD_TOKEN -> 401;
          case Refusal.NOT_HOST, Refusal.NOT_SEATED, Refusal.FORBIDDEN -> 403;
          case Refusal.NOT_FOUND -> 404;
          case Refusal.TOO_LARGE -> 413;
          case Refusal.RATE_LIMITED -> 429;
          case Refusal.UNAVAILABLE -> 503;
          default -> 409;
        });
  }
}
