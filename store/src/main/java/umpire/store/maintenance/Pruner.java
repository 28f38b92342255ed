package umpire.store.maintenance;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalTable;
import umpire.store.ledger.AuditTable;
import umpire.store.ledger.InventoryTable;
import umpire.store.ledger.PostingTable;
import umpire.store.player.ChatTable;
import umpire.store.player.SeatTable;
import umpire.store.room.FinishedMatchTable;
import umpire.store.room.RoomReader;
import umpire.store.room.RoomTable;
import umpire.store.room.SnapshotTable;

/**
 * Deletes finished matches and idle rooms in batches, on the writer thread. It never changes the
 * ledger or players' results.
 */
final class Pruner {
  /** A room takes about 14 statements, each a round trip to PostgreSQL. */
  static final int BATCH_SIZE = 8;

  record RoomBatchResult(RoomTable.IdleRoomKey lastExamined, int deletedCount) {}

  private final SqlSession session;
  private final RoomReader roomReader;
  private final RoomTable rooms;
  private final JournalTable journalTable;
  private final ChatTable chat;

  Pruner(SqlSession writerSession, Journal journal) {
    session = writerSession;
    roomReader = new RoomReader(session, journal);
    rooms = new RoomTable(session);
    journalTable = new JournalTable(session);
    chat = new ChatTable(session);
  }

  /**
   * Deletes a batch of the oldest matches that ended before {@code cutoff}, and returns their
   * count. A room keeps the entries that it needs to load.
   */
  int deleteMatches(long cutoff) {
    var finishedMatches = new FinishedMatchTable(session);
    List<FinishedMatchTable.ExpiredMatch> matches =
        finishedMatches.listEndedBefore(cutoff, BATCH_SIZE);
    for (FinishedMatchTable.ExpiredMatch match : matches) {
      finishedMatches.delete(match.matchId());
      chat.deleteBefore(match.roomId(), match.endPosition());
      journalTable.deleteBefore(
          match.roomId(), Math.min(match.endPosition(), match.snapshotPosition()));
    }
    return matches.size();
  }

  /**
   * Examines the batch of idle rooms after {@code after}, and deletes those whose entries {@code
   * isSelected} accepts. A room expires after its last write, so its matches are older, and have
   * been deleted already.
   */
  RoomBatchResult deleteRooms(
      RoomTable.IdleRoomKey after, long cutoff, Predicate<List<JournalEntry>> isSelected) {
    List<RoomTable.IdleRoomKey> idleRooms = rooms.listIdleRooms(after, cutoff, BATCH_SIZE);
    int deletedCount = 0;
    for (RoomTable.IdleRoomKey idleRoom : idleRooms) {
      String roomId = idleRoom.roomId();
      List<JournalEntry> entries = roomReader.loadRoom(roomId).orElseThrow().entries().decode();
      if (isSelected.test(entries) && !isReferencedByLedger(roomId)) {
        deleteRoom(roomId, entries);
        deletedCount++;
      }
    }
    return new RoomBatchResult(idleRooms.isEmpty() ? after : idleRooms.getLast(), deletedCount);
  }

  /**
   * Whether a room's first match is unfinished, and only one person has sat in it, as in an
   * unanswered challenge.
   */
  static boolean isUnanswered(List<JournalEntry> entries) {
    return JournalEntry.hasUnfinishedMatch(entries)
        && entries.stream()
            .noneMatch(entry ->
                entry instanceof JournalEntry.Departed
                    || (entry instanceof JournalEntry.MatchStarted start
                        && start.setup().turn() > 1))
        && listPlayers(entries).size() <= 1;
  }

  private static List<String> listPlayers(List<JournalEntry> entries) {
    return entries.stream()
        .flatMap(entry ->
            entry instanceof JournalEntry.Seated(_, Occupant.Person person)
                ? Stream.of(person.player())
                : Stream.empty())
        .distinct()
        .toList();
  }

  /** The ledger's rows are keyed by room and position, so such a room's id must not be reused. */
  private boolean isReferencedByLedger(String roomId) {
    return new InventoryTable(session).hasRowForRoom(roomId)
        || new PostingTable(session).hasRowForRoom(roomId)
        || new AuditTable(session).hasRowForRoom(roomId);
  }

  private void deleteRoom(String roomId, List<JournalEntry> entries) {
    var seats = new SeatTable(session);
    listPlayers(entries).forEach(player -> seats.delete(player, roomId));
    journalTable.deleteByRoom(roomId);
    new SnapshotTable(session).deleteByRoom(roomId);
    chat.deleteByRoom(roomId);
    rooms.delete(roomId);
  }
}
