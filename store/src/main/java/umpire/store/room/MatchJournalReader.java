package umpire.store.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.EncodedEntries;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.journal.Journal;
import umpire.store.journal.JournalSegment;
import umpire.store.journal.JournalTable;

/**
 * Reads a finished match's entries on the read pool.
 *
 * <p>On SQLite the last entries may be only in the room's tail, which the writer thread owns. Then
 * this copies the tail's references on that thread, and reads the tables afterwards. Entries move
 * only from the tail to the journal table, so in that order none is missed.
 */
final class MatchJournalReader {
  /** {@code entries} is empty if the journal table and the given tail end before the match does. */
  private record Attempt(String roomId, Optional<EncodedEntries> entries) {}

  private final StoreExecutor executor;
  private final Journal journal;

  MatchJournalReader(StoreExecutor executor, Journal journal) {
    this.executor = executor;
    this.journal = journal;
  }

  CompletableFuture<Optional<EncodedEntries>> findMatchJournal(String matchId) {
    return executor.trackMultiStepCall(
        tryRead(matchId, List.of())
            .thenCompose(attempt ->
                attempt.isPresent() && attempt.get().entries().isEmpty()
                    ? readWithTail(matchId, attempt.get().roomId())
                    : completedFuture(attempt))
            .thenApply(attempt -> attempt.flatMap(Attempt::entries)));
  }

  private CompletableFuture<Optional<Attempt>> readWithTail(String matchId, String roomId) {
    return executor
        .readOrdered(_ -> journal.copyTail(roomId))
        .thenCompose(tail -> tryRead(matchId, tail));
  }

  /** Finds the match in the same transaction as its entries, because pruning may delete both. */
  private CompletableFuture<Optional<Attempt>> tryRead(String matchId, List<JournalSegment> tail) {
    return executor.read(session ->
        new FinishedMatchTable(session)
            .findJournalRange(matchId)
            .map(range -> new Attempt(range.roomId(), readRange(session, range, tail))));
  }

  private static Optional<EncodedEntries> readRange(
      SqlSession session, FinishedMatchTable.JournalRange range, List<JournalSegment> tail) {
    var table = new JournalTable(session);
    long tailEnd = tail.isEmpty() ? 0 : tail.getLast().end();
    return Math.max(tailEnd, table.getEndPosition(range.roomId())) < range.end()
        ? Optional.empty()
        : Optional.of(table.readEntries(range.roomId(), range.start(), range.end(), tail));
  }
}
