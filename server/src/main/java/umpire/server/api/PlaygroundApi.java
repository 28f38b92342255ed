package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Refusal;
import umpire.server.auth.Tokens;
import umpire.server.http.Request;
import umpire.server.http.RequestHandler;
import umpire.server.http.Responses;

/**
 * Passes the playground's requests to its {@code backend}, off the event loops. It requires a
 * token, because a proxy on the same machine can make any request look local.
 */
public record PlaygroundApi(UnaryOperator<RawJson> backend, String tokenHash)
    implements RequestHandler {
  private static final JsonCodec<RawJson> JSON_CODEC = JsonCodec.of(RawJson.class);

  @Override
  public CompletableFuture<FullHttpResponse> handleRequest(Request request) {
    Refusal.throwUnless(
        request.findToken().map(Tokens::hashSecret).filter(tokenHash::equals).isPresent(),
        Refusal.BAD_TOKEN,
        "the playground requires the token in the URL that the server printed at start-up");
    RawJson body = request.parseBody(JSON_CODEC);
    return CompletableFuture.supplyAsync(
        () -> Responses.createJson(OK, JSON_CODEC.writeBytes(backend.apply(body))));
  }
}
