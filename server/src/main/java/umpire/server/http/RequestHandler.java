package umpire.server.http;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Refusal;

/** Handles the requests of one route. */
@FunctionalInterface
public interface RequestHandler {
  /**
   * Is called on the connection's thread, and must not block. To refuse {@code request}, it throws
   * a {@link Refusal} or fails the future with one.
   */
  CompletableFuture<FullHttpResponse> handleRequest(Request request);
}
