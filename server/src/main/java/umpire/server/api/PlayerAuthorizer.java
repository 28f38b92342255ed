package umpire.server.api;

import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.http.Request;

/** Restricts the routes under {@code /api/players/{player}} to that player. */
final class PlayerAuthorizer {
  private final GuestAuthenticator authenticator;

  PlayerAuthorizer(GuestAuthenticator authenticator) {
    this.authenticator = authenticator;
  }

  /**
   * Checks that the request's token belongs to the guest in its path.
   *
   * @return completes with the guest's id, or fails with {@code BAD_TOKEN} or {@code FORBIDDEN}
   */
  CompletableFuture<String> authorizePlayer(Request request) {
    return authorizeGuest(request).thenApply(Guest::id);
  }

  /** As {@link #authorizePlayer}, but completes with the guest. */
  CompletableFuture<Guest> authorizeGuest(Request request) {
    return authenticator
        .authenticateToken(request.requireToken())
        .thenApply(guest -> {
          Refusal.throwUnless(
              guest.id().equals(request.getPathParameter("player")),
              Refusal.FORBIDDEN,
              "this path is only for the player with that id");
          return guest;
        });
  }
}
