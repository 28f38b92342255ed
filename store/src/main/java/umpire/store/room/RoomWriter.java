package umpire.store.room;

import java.util.ArrayList;
import java.util.List;
import umpire.api.Lists;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalSegment;
import umpire.store.journal.JournalTable;
import umpire.store.ledger.LedgerWriter;
import umpire.store.player.ChatTable;
import umpire.store.player.SeatTable;
import umpire.store.rating.ResultWriter;

/** Applies {@link RoomWrite}s to the journal and the other tables, on the writer thread. */
public final class RoomWriter {
  private final Journal journal;
  private final JournalTable journalTable;
  private final RoomTable rooms;
  private final SnapshotTable snapshots;
  private final FinishedMatchTable finishedMatches;
  private final ChatTable chat;
  private final SeatTable seats;
  private final LedgerWriter ledgerWriter;
  private final ResultWriter resultWriter;

  public RoomWriter(SqlSession writerSession, Journal journal) {
    this.journal = journal;
    journalTable = new JournalTable(writerSession);
    rooms = new RoomTable(writerSession);
    snapshots = new SnapshotTable(writerSession);
    finishedMatches = new FinishedMatchTable(writerSession);
    chat = new ChatTable(writerSession);
    seats = new SeatTable(writerSession);
    ledgerWriter = new LedgerWriter(writerSession);
    resultWriter = new ResultWriter(writerSession);
  }

  /** Commits {@code work} with the segments and results that it buffers, or throws. */
  public void runTransaction(Runnable work) {
    journal.runTransaction(() -> resultWriter.runAndFlush(work));
  }

  /**
   * Only the work of {@link #runTransaction} may call this.
   *
   * @return the rejected writes
   */
  List<RoomWrite> applyWrites(List<RoomWrite> writes) {
    journal.lockRooms(Lists.map(writes, RoomWrite::room));
    var rejectedWrites = new ArrayList<RoomWrite>(0);
    for (RoomWrite write : writes) {
      if (!tryApplyWrite(write)) {
        rejectedWrites.add(write);
      }
    }
    return rejectedWrites;
  }

  /**
   * Returns false, having changed nothing, if the journal doesn't end at the write's position, the
   * room hasn't claimed an inventory that it changes, or another room holds its code.
   */
  private boolean tryApplyWrite(RoomWrite write) {
    if (journal.getEndPosition(write.room()) != write.position()) {
      return false;
    }
    for (SideWrite sideWrite : write.sideWrites()) {
      if (sideWrite instanceof SideWrite.LedgerUpdate update
          && !ledgerWriter.isAllowed(write.room(), update)) {
        return false;
      }
    }
    for (SideWrite sideWrite : write.sideWrites()) {
      if (sideWrite instanceof SideWrite.Listing listing
          && !rooms.tryUpsert(write.room(), write.position() == 0, listing)) {
        return false;
      }
    }
    journal.append(
        new JournalSegment(write.room(), write.position(), write.nextPosition(), write.entries()));
    for (int index = 0; index < write.sideWrites().size(); index++) {
      applySideWrite(write, index);
    }
    return true;
  }

  private void applySideWrite(RoomWrite write, int index) {
    String roomId = write.room();
    switch (write.sideWrites().get(index)) {
      case SideWrite.Listing _ -> {} // tryApplyWrite has stored it.
      case SideWrite.LedgerUpdate update -> ledgerWriter.applyUpdate(write, index, update);
      case SideWrite.PlayerResult result -> resultWriter.addResult(result);
      case SideWrite.SeatTaken(String player) -> seats.insert(player, roomId);
      case SideWrite.ChatMessage message -> chat.insert(roomId, message);
      case SideWrite.FinishedMatch match -> finishedMatches.insert(roomId, match);
      case SideWrite.Snapshot(EncodedEntries entries, boolean truncatesJournal) -> {
        snapshots.upsert(roomId, write.nextPosition(), entries);
        if (truncatesJournal) {
          journalTable.deleteBefore(roomId, write.nextPosition());
        }
      }
    }
  }
}
