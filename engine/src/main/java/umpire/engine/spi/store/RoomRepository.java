package umpire.engine.spi.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.StoredRoom;

/** Stores rooms: their journals, snapshots, codes and chat. */
public interface RoomRepository {
  /** The number of chat lines that a room loads and shows. */
  int MAX_CHAT_LINES = 50;

  /**
   * Makes each of {@code writes} durable. A write that fails does not fail the others.
   *
   * @return the ids of the rooms whose write failed or has an unknown result
   */
  CompletableFuture<Set<String>> commit(List<RoomWrite> writes);

  /** Loads a room, after every write that was requested before this call. */
  CompletableFuture<Optional<StoredRoom>> loadRoom(String roomId);

  /** Lists the ids of the live rooms, after every write that was requested before this call. */
  CompletableFuture<List<String>> listLiveRooms();

  /**
   * Records that a call into a game's code has not returned in {@code roomId}, or clears the
   * record. The room's match is suspended when it is loaded while the installed games have that
   * fingerprint.
   *
   * @param catalogFingerprint the fingerprint of the installed games, or empty to clear the record
   */
  CompletableFuture<?> setBlockingCode(String roomId, Optional<String> catalogFingerprint);

  /**
   * Lists the rooms that are not live and have an unfinished match, for each version that {@code
   * isSelected} accepts. It omits rooms that format 1 last wrote.
   *
   * @param limit the maximum number of rooms for each version
   */
  CompletableFuture<Map<GameVersion, List<String>>> listIdleMatches(
      Predicate<GameVersion> isSelected, int limit);

  /** Finds the id of the room in which a finished match was played. */
  CompletableFuture<Optional<String>> findRoomOfMatch(String matchId);

  /** Finds the id of the room that holds {@code code} at the time {@code now}. */
  CompletableFuture<Optional<String>> findRoomByCode(String code, long now);

  /**
   * Finds the segment of a journal that starts at a finished match's first entry and includes its
   * last. It may be empty after a later snapshot has truncated the journal.
   */
  CompletableFuture<Optional<EncodedEntries>> findMatchJournal(String matchId);
}
