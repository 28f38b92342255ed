package umpire.server.admin;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.shard.SuspendedMatches;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.store.GuestRepository;
import umpire.server.auth.BanList;
import umpire.server.room.GuestEditor;
import umpire.server.room.RoomClient;
import umpire.server.room.RoomResolver;
import umpire.store.player.IdentityRepository;

/**
 * The operations behind each {@link AdminAction}. A future fails with {@code NOT_FOUND} if its
 * target does not exist.
 */
public final class AdminService {
  /** The key under which the operator's room lookups are rate-limited. */
  private static final String ADDRESS_KEY = "admin";

  private static final Pattern LINE_ID = Pattern.compile("(?<room>[\\w-]+)/(?<position>\\d{1,18})");

  /** The latest lines of a room, oldest first, and the current name of each of their authors. */
  record Chat(
      String roomId, List<SideWrite.ChatMessage> messages, Map<String, String> namesByGuest) {}

  private final IdentityRepository identities;
  private final GuestEditor guestEditor;
  private final RoomResolver roomResolver;
  private final RoomClient roomClient;
  private final SuspendedMatches suspendedMatches;
  private final BanList banList;
  private final GuestRepository guests;

  public AdminService(
      RoomResolver roomResolver,
      RoomClient roomClient,
      SuspendedMatches suspendedMatches,
      BanList banList,
      GuestRepository guests,
      IdentityRepository identities,
      GuestEditor guestEditor) {
    this.identities = identities;
    this.guestEditor = guestEditor;
    this.roomResolver = roomResolver;
    this.roomClient = roomClient;
    this.suspendedMatches = suspendedMatches;
    this.banList = banList;
    this.guests = guests;
  }

  /** Closes a room, on whichever node it runs. */
  CompletableFuture<?> closeRoom(String idOrCode) {
    return roomResolver
        .resolveRoomId(idOrCode, ADDRESS_KEY)
        .thenCompose(
            roomId -> roomClient.sendRequest(roomId, Optional.empty(), RoomRequest.CloseRoom::new));
  }

  /** Ends this node's suspended matches of {@code game}. */
  CompletableFuture<?> cancelMatches(String game) {
    List<String> roomIds = suspendedMatches.listRooms(game.toLowerCase(Locale.ROOT));
    return roomIds.isEmpty()
        ? CompletableFuture.failedFuture(
            new Refusal(Refusal.NOT_FOUND, "that game has no suspended match on this server"))
        : roomClient.cancelMatches(roomIds);
  }

  CompletableFuture<?> banGuest(String guestId) {
    return banList.setBanned(guestId, true);
  }

  /** The ban comes first, so that the guest cannot write again. */
  CompletableFuture<?> banAndEraseGuest(String guestId) {
    return banGuest(guestId).thenCompose(_ -> guestEditor.eraseGuest(guestId));
  }

  CompletableFuture<Chat> readChat(String idOrCode) {
    return roomResolver
        .resolveRoomId(idOrCode, ADDRESS_KEY)
        .thenCompose(roomId ->
            identities
                .listChat(roomId)
                .thenCompose(messages ->
                    guests
                        .findGuests(
                            messages.stream()
                                .map(SideWrite.ChatMessage::player)
                                .collect(Collectors.toSet()))
                        .thenApply(authors ->
                            new Chat(
                                roomId,
                                messages,
                                authors.stream()
                                    .collect(Collectors.toMap(Guest::id, Guest::name))))));
  }

  /**
   * The room is told even if the store has no such line, so that a retry completes an interrupted
   * deletion.
   */
  CompletableFuture<?> deleteChatLine(String lineId) {
    var notFound = new Refusal(Refusal.NOT_FOUND, "there is no such chat line");
    Matcher parts = LINE_ID.matcher(lineId);
    if (!parts.matches() || !Ids.isId(parts.group("room"))) {
      return CompletableFuture.failedFuture(notFound);
    }
    String roomId = parts.group("room");
    long position = Long.parseLong(parts.group("position"));
    return identities
        .deleteChatLine(roomId, position)
        .thenCompose(existed ->
            roomClient
                .sendRequest(
                    roomId,
                    Optional.empty(),
                    channel -> new RoomRequest.RemoveChatLine(channel, position))
                .thenCompose(frame ->
                    existed
                        ? CompletableFuture.completedFuture(frame)
                        : CompletableFuture.failedFuture(notFound)));
  }

  CompletableFuture<?> unbanGuest(String guestId) {
    return banList.setBanned(guestId, false);
  }

  /** Lists the banned guests, sorted by name. */
  CompletableFuture<List<Guest>> listBannedGuests() {
    return guests
        .findGuests(banList.getBannedGuestIds())
        .thenApply(banned -> banned.stream().sorted(Comparator.comparing(Guest::name)).toList());
  }
}
