package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.CREATED;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.FullHttpResponse;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.auth.TokenMonitor;
import umpire.server.auth.TokenWatch;
import umpire.server.http.Failures;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.CommandLimiter;
import umpire.server.limit.RateLimits;
import umpire.server.limit.SubscriptionPermit;
import umpire.server.room.RoomClient;
import umpire.server.room.RoomResolver;

/** Handles the routes that create a room, read it, and send it commands. */
public final class RoomApi {
  private static final JsonCodec<NewRoom> NEW_ROOM_CODEC = JsonCodec.of(NewRoom.class);
  private static final JsonCodec<Command> COMMAND_CODEC = JsonCodec.of(Command.class);
  private static final int MAX_WAIT_SECONDS = 30;

  /** A new room's write fails if another room holds the code that it generated. */
  private static final int MAX_CREATE_ATTEMPTS = 8;

  private final SecureRandom random = new SecureRandom();
  private final GuestAuthenticator authenticator;
  private final TokenMonitor tokenMonitor;
  private final RoomResolver roomResolver;
  private final RoomRouter router;
  private final RoomClient roomClient;
  private final AdmissionController admission;
  private final CommandLimiter commandLimiter;
  private final RateLimits rateLimits;
  private final Function<String, SubscriptionPermit> permitFactory;

  /** Creates the handlers. {@code permitFactory} is called with each long poll's address key. */
  public RoomApi(
      GuestAuthenticator authenticator,
      TokenMonitor tokenMonitor,
      RoomResolver roomResolver,
      RoomRouter router,
      AdmissionController admission,
      CommandLimiter commandLimiter,
      RateLimits rateLimits,
      Function<String, SubscriptionPermit> permitFactory) {
    this.authenticator = authenticator;
    this.tokenMonitor = tokenMonitor;
    this.roomResolver = roomResolver;
    this.router = router;
    this.admission = admission;
    this.commandLimiter = commandLimiter;
    this.rateLimits = rateLimits;
    this.permitFactory = permitFactory;
    roomClient = new RoomClient(router);
  }

  CompletableFuture<FullHttpResponse> createRoom(Request request) {
    NewRoom newRoom = request.parseBody(NEW_ROOM_CODEC);
    String token = request.requireToken();
    return authenticator
        .authenticateToken(token)
        .thenCompose(host -> {
          admission.admitNewcomer();
          rateLimits.newRooms.acquirePermit(request.getAddressKey());
          return createWithRetries(token, host, newRoom, MAX_CREATE_ATTEMPTS);
        })
        .thenApply(frame -> Responses.createJson(CREATED, Message.CODEC.writeBytes(frame)));
  }

  CompletableFuture<FullHttpResponse> executeCommand(Request request) {
    Command command = request.parseBody(COMMAND_CODEC);
    return accessRoom(
            request,
            Optional.of(request.requireToken()),
            (roomId, guest) -> {
              rateLimits.messages.acquirePermit(guest.orElseThrow().id());
              commandLimiter.admitCommand(guest, request.getAddressKey(), command);
              return roomClient.sendRequest(
                  roomId, guest, channel -> new RoomRequest.ExecuteCommand(channel, command));
            })
        .thenApply(frame -> new TaggedFrame(frame).createResponse());
  }

  /** Reads a frame. With both a {@link FrameCondition} and {@code wait}, it is a long poll. */
  CompletableFuture<FullHttpResponse> getRoom(Request request) {
    FrameCondition condition = FrameCondition.parse(request);
    long waitMs = parseWaitMs(request);
    Optional<String> token = request.findToken();
    if (token.isEmpty()) {
      admission.admitNewcomer();
    }
    if (condition.knownTags().isEmpty() || waitMs == 0) {
      return accessRoom(request, token, roomClient::getFrame)
          .thenApply(frame -> condition.createResponse(new TaggedFrame(frame)));
    }
    return token.isPresent()
        ? tokenMonitor.runWithWatch(
            token.get(), watch -> pollRoom(request, Optional.of(watch), condition, waitMs))
        : pollRoom(request, Optional.empty(), condition, waitMs);
  }

  private CompletableFuture<FullHttpResponse> pollRoom(
      Request request, Optional<TokenWatch> tokenWatch, FrameCondition condition, long waitMs) {
    return resolveRoomId(request)
        .thenCompose(roomId -> {
          var poll =
              new LongPoll(
                  tokenWatch.map(TokenWatch::getGuest),
                  condition,
                  permitFactory.apply(request.getAddressKey()));
          tokenWatch.ifPresent(watch -> watch.onRevocation(poll::refusePoll));
          return poll.startPolling(router, roomId, request, waitMs);
        });
  }

  private CompletableFuture<Message.Frame> createWithRetries(
      String token, Guest host, NewRoom newRoom, int remainingAttempts) {
    return roomClient
        .sendRequest(
            chooseRoomId(token, newRoom),
            Optional.of(host),
            channel -> new RoomRequest.Create(channel, newRoom))
        .exceptionallyCompose(failure ->
            remainingAttempts > 1
                    && Failures.toRefusal(failure).getCode().equals(Refusal.UNAVAILABLE)
                ? createWithRetries(token, host, newRoom, remainingAttempts - 1)
                : CompletableFuture.failedFuture(failure));
  }

  /**
   * Derives the room's id from the request's id and the secret {@code token}, so that a resend
   * reaches the same room and nobody else can predict it. A request with no id gets a random one.
   */
  private String chooseRoomId(String token, NewRoom newRoom) {
    return newRoom
        .id()
        .map(requestId -> Ids.fromBytes(Ids.sha256((token + "/room/" + requestId).getBytes(UTF_8))))
        .orElseGet(() -> Ids.generateId(random));
  }

  /** Authenticates {@code token}, and applies {@code action} to the room's id and the guest. */
  private <T> CompletableFuture<T> accessRoom(
      Request request,
      Optional<String> token,
      BiFunction<String, Optional<Guest>, CompletableFuture<T>> action) {
    return authenticator
        .authenticateIfPresent(token)
        .thenCompose(
            guest -> resolveRoomId(request).thenCompose(roomId -> action.apply(roomId, guest)));
  }

  private CompletableFuture<String> resolveRoomId(Request request) {
    return roomResolver.resolveRoomId(request.getPathParameter("room"), request.getAddressKey());
  }

  private static long parseWaitMs(Request request) {
    String seconds = request.findQueryParameter("wait").orElse("0");
    Refusal.throwUnless(
        seconds.matches("[0-9]{1,9}(\\.[0-9]{1,9})?"),
        Refusal.BAD_REQUEST,
        "wait must be a number of seconds");
    return (long) (1000 * Math.min(Double.parseDouble(seconds), MAX_WAIT_SECONDS));
  }
}
