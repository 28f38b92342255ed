package umpire.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import umpire.api.Outcome;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.LedgerChange;

/** Creates the writes that tests commit. */
public final class TestWrites {
  private static final AtomicInteger RESULT_COUNT = new AtomicInteger();

  private TestWrites() {}

  /** Creates a distinct entry of about 200 bytes for each position before {@code end}. */
  public static List<JournalEntry> createEntries(long start, long end) {
    return LongStream.range(start, end)
        .<JournalEntry>mapToObj(position -> new JournalEntry.Kicked(position + "\n".repeat(100)))
        .toList();
  }

  public static RoomWrite createWrite(
      String roomId, long start, long end, SideWrite... sideWrites) {
    return createWrite(roomId, start, createEntries(start, end), sideWrites);
  }

  public static RoomWrite createWrite(
      String roomId, long start, List<JournalEntry> entries, SideWrite... sideWrites) {
    return new RoomWrite(
        roomId, start, start + entries.size(), EncodedEntries.encode(entries), List.of(sideWrites));
  }

  public static SideWrite.Listing createLiveListing(String code) {
    return new SideWrite.Listing(code, true, 0, 0, Optional.empty());
  }

  public static SideWrite.Listing createIdleListing(String code, long expiresAt) {
    return new SideWrite.Listing(code, false, 0, expiresAt, Optional.empty());
  }

  public static SideWrite.Snapshot createSnapshot(
      List<JournalEntry> entries, boolean truncatesJournal) {
    return new SideWrite.Snapshot(EncodedEntries.encode(entries), truncatesJournal);
  }

  public static SideWrite.LedgerUpdate createLedgerUpdate(LedgerChange change) {
    return new SideWrite.LedgerUpdate("game", 0, change);
  }

  /** Creates a new room's only write, which ends a match between seats 0 and 1. */
  public static RoomWrite createResultWrite(
      String firstPlayer, String secondPlayer, long endedAt, boolean rated, Integer... winners) {
    String id = "m" + RESULT_COUNT.incrementAndGet();
    var sides =
        List.of(
            new MatchResult.Side(0, Optional.of(firstPlayer), List.of()),
            new MatchResult.Side(1, Optional.of(secondPlayer), List.of()));
    var result = new MatchResult(new Outcome(List.of(winners), "end"), Optional.empty(), sides);
    return createWrite(
        id,
        0,
        1,
        createLiveListing(id),
        new SideWrite.PlayerResult(id, "game", endedAt, rated, result));
  }
}
