package umpire.server.api;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import umpire.server.http.Request;

/**
 * The frames that a client already has.
 *
 * @param knownTags text that contains their tags; empty if the request has no condition
 * @param unchangedStatus the status that says that the current frame is one of them
 */
record FrameCondition(String knownTags, HttpResponseStatus unchangedStatus) {
  /**
   * Reads the parameter {@code since}, or else {@code If-None-Match}. Only the latter may get a
   * 304.
   */
  static FrameCondition parse(Request request) {
    return request
        .findQueryParameter("since")
        .map(tag -> new FrameCondition(tag, HttpResponseStatus.NO_CONTENT))
        .orElseGet(() ->
            new FrameCondition(
                request.findHeader(HttpHeaderNames.IF_NONE_MATCH).orElse(""),
                HttpResponseStatus.NOT_MODIFIED));
  }

  FullHttpResponse createResponse(TaggedFrame frame) {
    return frame.isAmong(knownTags)
        ? frame.createUnchangedResponse(unchangedStatus)
        : frame.createResponse();
  }
}
