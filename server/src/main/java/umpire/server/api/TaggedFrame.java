package umpire.server.api;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Message;
import umpire.server.http.Responses;

/**
 * A full frame with its ETag. The ETag depends only on what the frame's viewer sees, so it reveals
 * no secret.
 */
final class TaggedFrame {
  /** Has the same value as the ETag, which proxies may change or remove. */
  static final String TAG_HEADER = "Umpire-Frame-Tag";

  private final Message.Frame frame;
  private final String tag;

  /** The ETag ignores the ack and the time left, which change while the room does not. */
  TaggedFrame(Message.Frame frame) {
    this.frame = frame;
    byte[] hash = Ids.sha256(Message.CODEC.writeBytes(frame.withoutTiming()));
    tag = Ids.fromBytes(hash);
  }

  /**
   * Returns whether {@code knownTags} includes this frame's tag, even with a suffix such as
   * Apache's {@code -gzip}.
   */
  boolean isAmong(String knownTags) {
    return knownTags.contains(tag);
  }

  FullHttpResponse createResponse() {
    return addTag(Responses.createJson(HttpResponseStatus.OK, Message.CODEC.writeBytes(frame)));
  }

  /** Creates a response with no body, for a client that has this frame. */
  FullHttpResponse createUnchangedResponse(HttpResponseStatus status) {
    return addTag(Responses.createEmpty(status));
  }

  private FullHttpResponse addTag(FullHttpResponse response) {
    response
        .headers()
        .set(HttpHeaderNames.ETAG, "W/\"" + tag + '"')
        .set(TAG_HEADER, tag)
        .set(HttpHeaderNames.CACHE_CONTROL, "no-store");
    return response;
  }
}
