package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.ChatLine;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.http.PlayerRoom;
import umpire.engine.protocol.http.PlayerRooms;
import umpire.engine.spi.RoomRequest;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.http.Failures;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.RateLimits;
import umpire.server.room.RoomClient;
import umpire.store.player.IdentityRepository;
import umpire.store.player.RoomCursor;

/** Handles the route that lists the rooms of which a player is a member. */
public final class RoomListApi {
  private static final JsonCodec<PlayerRooms> ROOMS_CODEC = JsonCodec.of(PlayerRooms.class);
  private static final int PAGE_SIZE = 20;
  private static final int MAX_OTHER_SEATS = 3;

  /** After these refusals a client can retry, so they fail the page instead of omitting a room. */
  private static final Set<String> TRANSIENT_CODES =
      Set.of(Refusal.UNAVAILABLE, Refusal.RATE_LIMITED);

  private final IdentityRepository repository;
  private final PlayerAuthorizer authorizer;
  private final RoomClient roomClient;
  private final AdmissionController admission;
  private final RateLimits rateLimits;

  public RoomListApi(
      IdentityRepository repository,
      GuestAuthenticator authenticator,
      RoomClient roomClient,
      AdmissionController admission,
      RateLimits rateLimits) {
    this.repository = repository;
    this.roomClient = roomClient;
    this.admission = admission;
    this.rateLimits = rateLimits;
    authorizer = new PlayerAuthorizer(authenticator);
  }

  CompletableFuture<FullHttpResponse> listRooms(Request request) {
    RoomCursor cursor = parseCursor(request);
    return authorizer
        .authorizeGuest(request)
        .thenCompose(guest -> {
          admission.admitNewcomer();
          rateLimits.roomListReads.acquirePermit(guest.id());
          return repository
              .listRecentRooms(guest.id(), cursor, PAGE_SIZE + 1)
              .thenCompose(rows -> buildPage(guest, rows, request.getAddressKey()));
        })
        .thenApply(page -> Responses.createJson(OK, ROOMS_CODEC.writeBytes(page)));
  }

  private static RoomCursor parseCursor(Request request) {
    String next = request.findQueryParameter("next").orElse("");
    return next.isEmpty()
        ? RoomCursor.START
        : RoomCursor.parseCursor(next)
            .orElseThrow(
                () -> new Refusal(Refusal.BAD_REQUEST, "next must come from an earlier page"));
  }

  /** {@code rows} has more than {@link #PAGE_SIZE} elements if another page follows. */
  private CompletableFuture<PlayerRooms> buildPage(
      Guest guest, List<RoomCursor> rows, String addressKey) {
    List<RoomCursor> pageRows = rows.subList(0, Math.min(PAGE_SIZE, rows.size()));
    pageRows.forEach(row -> rateLimits.listedRooms.acquirePermit(addressKey, row.roomId()));
    Optional<String> next =
        rows.size() > PAGE_SIZE ? Optional.of(pageRows.getLast().formatCursor()) : Optional.empty();
    List<CompletableFuture<Optional<PlayerRoom>>> summaries =
        Lists.map(pageRows, row -> peekRoom(row.roomId(), guest));
    return CompletableFuture.allOf(summaries.toArray(CompletableFuture<?>[]::new))
        .thenApply(_ ->
            new PlayerRooms(
                summaries.stream().flatMap(summary -> summary.join().stream()).toList(), next));
  }

  /** Completes with empty if the room has closed, or {@code guest} is not a member of it. */
  private CompletableFuture<Optional<PlayerRoom>> peekRoom(String roomId, Guest guest) {
    return roomClient
        .sendRequest(roomId, Optional.of(guest), RoomRequest.PeekFrame::new)
        .thenApply(frame -> summarizeFrame(frame, guest.id()))
        .exceptionally(failure -> {
          Refusal refusal = Failures.toRefusal(failure);
          if (TRANSIENT_CODES.contains(refusal.getCode())) {
            throw refusal;
          }
          return Optional.empty();
        });
  }

  private static Optional<PlayerRoom> summarizeFrame(Message.Frame frame, String guestId) {
    RoomPart room = frame.room().orElseThrow();
    Optional<ChatLine> lastChatLine =
        frame.chat().orElse(List.of()).reversed().stream()
            .filter(line -> !line.player().equals(guestId))
            .findFirst();
    if (room.you().isEmpty() && !room.displaced()) {
      return Optional.empty();
    }
    return Optional.of(
        new PlayerRoom(
            room.id(),
            room.code(),
            room.game(),
            room.status(),
            frame.match().filter(MatchPart::yourMove).isPresent(),
            room.you(),
            room.seats().stream()
                .filter(seat -> !room.you().equals(Optional.of(seat.seat())))
                .limit(MAX_OTHER_SEATS)
                .toList(),
            room.seats().size(),
            room.matchId(),
            frame.match().flatMap(MatchPart::outcome),
            lastChatLine));
  }
}
