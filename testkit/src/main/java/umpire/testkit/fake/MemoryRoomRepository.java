package umpire.testkit.fake;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.RoomRepository;

/** The rooms of a {@link MemoryStore}. It checks a whole write before it applies any part. */
final class MemoryRoomRepository implements RoomRepository {
  private static final class RoomData {
    final List<EncodedEntries> journal = new ArrayList<>();
    final List<EncodedEntries> snapshotAndLaterEntries = new ArrayList<>();
    final SortedMap<Long, SideWrite.ChatMessage> chatByPosition = new TreeMap<>();
    Optional<String> blockingCode = Optional.empty();
    long firstPosition;
    long nextPosition;
  }

  private record MatchStart(String roomId, RoomData room, long position) {}

  private final MemoryWriteQueue queue;
  private final MemoryRoomDirectory directory;
  private final MemoryInventoryRepository inventories;
  private final MemorySeatRepository seats;
  private final MemoryResultRepository results;
  private final Map<String, RoomData> roomsById = new HashMap<>();
  private final Map<String, MatchStart> startsByMatch = new HashMap<>();
  private Consumer<RoomWrite> writeListener = _ -> {};

  MemoryRoomRepository(
      MemoryWriteQueue queue,
      MemoryRoomDirectory directory,
      MemoryInventoryRepository inventories,
      MemorySeatRepository seats,
      MemoryResultRepository results) {
    this.queue = queue;
    this.directory = directory;
    this.inventories = inventories;
    this.seats = seats;
    this.results = results;
  }

  @Override
  public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
    return queue.submitCommit(() -> applyWrites(writes));
  }

  @Override
  public CompletableFuture<Optional<StoredRoom>> loadRoom(String roomId) {
    return queue.submitOrdered(() -> {
      queue.requireAvailable();
      return directory.findListing(roomId).map(listing -> assembleRoom(roomId, listing));
    });
  }

  @Override
  public CompletableFuture<List<String>> listLiveRooms() {
    return queue.submitOrdered(directory::listLiveRooms);
  }

  @Override
  public CompletableFuture<?> setBlockingCode(String roomId, Optional<String> catalogFingerprint) {
    return queue.submitOrdered(() -> getRoomOrEmpty(roomId).blockingCode = catalogFingerprint);
  }

  @Override
  public CompletableFuture<Map<GameVersion, List<String>>> listIdleMatches(
      Predicate<GameVersion> isSelected, int limit) {
    return completedFuture(directory.listIdleMatches(isSelected, limit));
  }

  @Override
  public CompletableFuture<Optional<String>> findRoomOfMatch(String matchId) {
    return completedFuture(Optional.ofNullable(startsByMatch.get(matchId)).map(MatchStart::roomId));
  }

  @Override
  public CompletableFuture<Optional<String>> findRoomByCode(String code, long now) {
    return completedFuture(directory.findCodeHolder(code, now));
  }

  @Override
  public CompletableFuture<Optional<EncodedEntries>> findMatchJournal(String matchId) {
    return completedFuture(
        Optional.ofNullable(startsByMatch.get(matchId))
            .filter(start -> start.position() >= start.room().firstPosition)
            .map(start -> readEntriesFrom(start.room(), start.position())));
  }

  void setWriteListener(Consumer<RoomWrite> listener) {
    writeListener = listener;
  }

  boolean hasRoom(String roomId) {
    return roomsById.containsKey(roomId);
  }

  List<JournalEntry> getJournal(String roomId) {
    return EncodedEntries.concat(getRoomOrEmpty(roomId).journal).decode();
  }

  /** Returns the ids of the rooms whose write failed or has an unknown result. */
  Set<String> applyWrites(List<RoomWrite> writes) {
    var failedRooms = new HashSet<String>();
    for (RoomWrite write : writes) {
      if (queue.getMode() == MemoryStore.Mode.DOWN
          || !tryApplyWrite(write)
          || queue.getMode() == MemoryStore.Mode.UNKNOWN_RESULT) {
        failedRooms.add(write.room());
      }
    }
    return failedRooms;
  }

  private boolean tryApplyWrite(RoomWrite write) {
    RoomData room = getRoomOrEmpty(write.room());
    if (room.nextPosition != write.position()
        || !areKeysAvailable(room, write)
        || !inventories.isAllowed(write)
        || !results.isAllowed(write)) {
      return false;
    }
    roomsById.put(write.room(), room);
    room.nextPosition = write.nextPosition();
    room.journal.add(write.entries());
    room.snapshotAndLaterEntries.add(write.entries());
    write.sideWrites().forEach(sideWrite -> applySideWrite(write.room(), room, sideWrite));
    writeListener.accept(write);
    return true;
  }

  /** Returns whether the code, the chat positions and the match ids of {@code write} are free. */
  private boolean areKeysAvailable(RoomData room, RoomWrite write) {
    var chatPositions = new HashSet<Long>();
    var matchIds = new HashSet<String>();
    return write.sideWrites().stream()
        .allMatch(sideWrite ->
            switch (sideWrite) {
              case SideWrite.Listing listing -> directory.isCodeAvailable(write.room(), listing);
              case SideWrite.ChatMessage message ->
                  !room.chatByPosition.containsKey(message.position())
                      && chatPositions.add(message.position());
              case SideWrite.FinishedMatch match ->
                  !startsByMatch.containsKey(match.match()) && matchIds.add(match.match());
              default -> true;
            });
  }

  private void applySideWrite(String roomId, RoomData room, SideWrite sideWrite) {
    switch (sideWrite) {
      case SideWrite.Listing listing -> directory.putListing(roomId, listing);
      case SideWrite.LedgerUpdate update -> inventories.applyUpdate(roomId, update);
      case SideWrite.PlayerResult result -> results.addResult(result);
      case SideWrite.SeatTaken(String player) -> seats.addSeat(player, roomId);
      case SideWrite.FinishedMatch match ->
          startsByMatch.put(match.match(), new MatchStart(roomId, room, match.firstPosition()));
      // The SQL store replaces NUL, which PostgreSQL's text can't contain.
      case SideWrite.ChatMessage(
              long position,
              int seat,
              String player,
              String text,
              long sentAt) ->
          room.chatByPosition.put(
              position,
              new SideWrite.ChatMessage(
                  position, seat, player, text.replace('\0', '\ufffd'), sentAt));
      case SideWrite.Snapshot(EncodedEntries entries, boolean truncatesJournal) -> {
        if (truncatesJournal) {
          room.journal.clear();
          room.firstPosition = room.nextPosition;
        }
        room.snapshotAndLaterEntries.clear();
        room.snapshotAndLaterEntries.add(entries);
      }
    }
  }

  private StoredRoom assembleRoom(String roomId, SideWrite.Listing listing) {
    RoomData room = getRoomOrEmpty(roomId);
    return new StoredRoom(
        directory.findCode(roomId),
        listing.live(),
        listing.expiresAt(),
        room.nextPosition,
        EncodedEntries.concat(room.snapshotAndLaterEntries),
        room.chatByPosition.values().stream()
            .skip(Math.max(0, room.chatByPosition.size() - MAX_CHAT_LINES))
            .toList(),
        room.blockingCode);
  }

  private RoomData getRoomOrEmpty(String roomId) {
    return Objects.requireNonNullElseGet(roomsById.get(roomId), RoomData::new);
  }

  private static EncodedEntries readEntriesFrom(RoomData room, long position) {
    return EncodedEntries.encode(
        EncodedEntries.concat(room.journal).decode().stream()
            .skip(position - room.firstPosition)
            .toList());
  }
}
