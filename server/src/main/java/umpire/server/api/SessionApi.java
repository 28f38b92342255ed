package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.NO_CONTENT;
import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Welcome;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.http.Failures;
import umpire.server.http.Request;
import umpire.server.http.Responses;

/**
 * Handles the route that copies a token into a cookie, and returns it to a page whose storage has
 * been cleared. No other route accepts the cookie, so it authorizes no action.
 */
public final class SessionApi {
  private static final JsonCodec<Welcome> WELCOME_CODEC = JsonCodec.of(Welcome.class);

  private final GuestAuthenticator authenticator;
  private final SessionCookie cookie;

  public SessionApi(GuestAuthenticator authenticator, String basePath) {
    this.authenticator = authenticator;
    cookie = new SessionCookie(basePath + "api/session");
  }

  CompletableFuture<FullHttpResponse> openSession(Request request) {
    Optional<String> bearerToken = request.findToken();
    if (bearerToken.isPresent()) {
      return respondWithGuest(request, bearerToken.get());
    }
    return cookie
        .findToken(request)
        .map(token ->
            respondWithGuest(request, token)
                .exceptionally(failure -> handleCookieFailure(request, failure)))
        .orElseGet(() -> completedFuture(Responses.createEmpty(NO_CONTENT)));
  }

  private CompletableFuture<FullHttpResponse> respondWithGuest(Request request, String token) {
    return authenticator
        .authenticateToken(token)
        .thenApply(guest -> {
          var welcome = new Welcome(guest.id(), guest.name(), token);
          FullHttpResponse response = Responses.createJson(OK, WELCOME_CODEC.writeBytes(welcome));
          cookie.storeToken(request, response, token);
          return response;
        });
  }

  /**
   * Deletes the cookie if its token is revoked. A banned guest keeps it, as a ban can be lifted.
   */
  private FullHttpResponse handleCookieFailure(Request request, Throwable failure) {
    Refusal refusal = Failures.toRefusal(failure);
    if (!refusal.getCode().equals(Refusal.BAD_TOKEN)
        || refusal.toFinalFailure().subcode().isPresent()) {
      throw refusal;
    }
    FullHttpResponse response = Responses.createEmpty(NO_CONTENT);
    cookie.deleteToken(request, response);
    return response;
  }
}
