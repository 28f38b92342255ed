package umpire.store.room;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.RoomRepository;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalTable;
import umpire.store.player.ChatTable;

/** Assembles a {@link StoredRoom} from the journal and the other tables, on the writer thread. */
public final class RoomReader {
  private final SqlSession session;
  private final Journal journal;

  public RoomReader(SqlSession writerSession, Journal journal) {
    this.session = writerSession;
    this.journal = journal;
  }

  public Optional<StoredRoom> loadRoom(String roomId) {
    var chat = new ChatTable(session);
    return new RoomTable(session)
        .findById(roomId)
        .map(row -> assembleRoom(row, chat.listLatest(roomId, RoomRepository.MAX_CHAT_LINES)));
  }

  /**
   * Visits each room of a store that has the stored format {@code format}, with its id and without
   * its chat.
   */
  public void forEachRoom(int format, BiConsumer<String, StoredRoom> visitor) {
    new RoomTable(session)
        .forEachRow(format, row -> visitor.accept(row.roomId(), assembleRoom(row, List.of())));
  }

  private StoredRoom assembleRoom(RoomTable.Row row, List<SideWrite.ChatMessage> chatLines) {
    String roomId = row.roomId();
    long endPosition = journal.getEndPosition(roomId);
    SnapshotTable.Row snapshot =
        new SnapshotTable(session).findByRoom(roomId).orElse(SnapshotTable.Row.EMPTY);
    EncodedEntries laterEntries =
        new JournalTable(session)
            .readEntries(roomId, snapshot.endPosition(), endPosition, journal.copyTail(roomId));
    return new StoredRoom(
        row.code(),
        row.live(),
        row.expiresAt(),
        endPosition,
        EncodedEntries.concat(List.of(snapshot.entries(), laterEntries)),
        chatLines,
        row.blockingCode());
  }
}
