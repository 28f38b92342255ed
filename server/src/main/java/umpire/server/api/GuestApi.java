package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.CREATED;
import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import io.netty.handler.codec.http.FullHttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Handover;
import umpire.engine.protocol.http.NewGuest;
import umpire.engine.protocol.http.Takeover;
import umpire.engine.protocol.http.Welcome;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.auth.TokenMonitor;
import umpire.server.auth.Tokens;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.RateLimits;
import umpire.server.room.GuestEditor;
import umpire.store.player.IdentityRepository;

/** Handles the routes that create, rename and erase a guest, or move one to another device. */
public final class GuestApi {
  private static final JsonCodec<NewGuest> NEW_GUEST_CODEC = JsonCodec.of(NewGuest.class);
  private static final JsonCodec<Guest> GUEST_CODEC = JsonCodec.of(Guest.class);
  private static final JsonCodec<Handover> HANDOVER_CODEC = JsonCodec.of(Handover.class);
  private static final JsonCodec<Takeover> TAKEOVER_CODEC = JsonCodec.of(Takeover.class);
  private static final JsonCodec<Welcome> WELCOME_CODEC = JsonCodec.of(Welcome.class);
  private static final long HANDOVER_LIFETIME_MS = Duration.ofMinutes(10).toMillis();

  private final IdentityRepository repository;
  private final GuestAuthenticator authenticator;
  private final TokenMonitor tokenMonitor;
  private final PlayerAuthorizer authorizer;
  private final GuestEditor editor;
  private final AdmissionController admission;
  private final RateLimits rateLimits;

  public GuestApi(
      IdentityRepository repository,
      GuestAuthenticator authenticator,
      TokenMonitor tokenMonitor,
      GuestEditor editor,
      AdmissionController admission,
      RateLimits rateLimits) {
    this.repository = repository;
    this.authenticator = authenticator;
    this.tokenMonitor = tokenMonitor;
    this.editor = editor;
    this.admission = admission;
    this.rateLimits = rateLimits;
    authorizer = new PlayerAuthorizer(authenticator);
  }

  CompletableFuture<FullHttpResponse> createGuest(Request request) {
    String name = request.parseBody(NEW_GUEST_CODEC).name();
    admission.admitNewcomer();
    rateLimits.newGuests.acquirePermit(request.getAddressKey());
    return authenticator
        .registerGuest(name)
        .thenApply(welcome -> Responses.createJson(CREATED, WELCOME_CODEC.writeBytes(welcome)));
  }

  CompletableFuture<FullHttpResponse> renameGuest(Request request) {
    String name = request.parseBody(NEW_GUEST_CODEC).name();
    return authorizeChange(request)
        .thenCompose(guestId -> editor.renameGuest(new Guest(guestId, name)))
        .thenApply(guest -> Responses.createJson(OK, GUEST_CODEC.writeBytes(guest)));
  }

  CompletableFuture<FullHttpResponse> eraseGuest(Request request) {
    return authorizeChange(request)
        .thenCompose(editor::eraseGuest)
        .thenApply(guest -> Responses.createJson(OK, GUEST_CODEC.writeBytes(guest)));
  }

  CompletableFuture<FullHttpResponse> createHandover(Request request) {
    var handover = new Handover(Tokens.generateSecret(), HANDOVER_LIFETIME_MS);
    long expiresAt = request.getLoop().now() + HANDOVER_LIFETIME_MS;
    return authorizeChange(request)
        .thenCompose(guestId ->
            repository.addHandover(guestId, Tokens.hashSecret(handover.secret()), expiresAt))
        .thenApply(_ -> Responses.createJson(CREATED, HANDOVER_CODEC.writeBytes(handover)));
  }

  CompletableFuture<FullHttpResponse> redeemHandover(Request request) {
    Takeover takeover = request.parseBody(TAKEOVER_CODEC);
    rateLimits.takeovers.acquirePermit(request.getAddressKey());
    String secret = takeover.secret().strip();
    String token =
        takeover.id().map(id -> Tokens.deriveToken(secret, id)).orElseGet(Tokens::generateSecret);
    return repository
        .redeemHandover(
            Tokens.hashSecret(secret), Tokens.hashSecret(token), request.getLoop().now())
        .thenCompose(movedGuest -> {
          Refusal.throwUnless(
              movedGuest.isPresent(), Refusal.NOT_FOUND, "that link has been used, or has expired");
          Guest guest = movedGuest.get();
          var welcome = new Welcome(guest.id(), guest.name(), token);
          return tokenMonitor
              .applyGuestChange(guest.id())
              .thenApply(_ -> Responses.createJson(OK, WELCOME_CODEC.writeBytes(welcome)));
        });
  }

  private CompletableFuture<String> authorizeChange(Request request) {
    return authorizer
        .authorizePlayer(request)
        .thenApply(guestId -> {
          rateLimits.identityChanges.acquirePermit(guestId);
          return guestId;
        });
  }
}
