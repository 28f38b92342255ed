package umpire.store.room;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import umpire.api.Lists;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.RoomRepository;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.jdbc.WriterThread;
import umpire.store.journal.Journal;

/** Rooms in a SQL database. */
public final class SqlRoomRepository implements RoomRepository {
  private final StoreExecutor executor;
  private final WriterThread.BatchWriter<RoomWrite> batchWriter;
  private final Journal journal;
  private final MatchJournalReader matchJournalReader;

  public SqlRoomRepository(StoreExecutor executor, RoomWriter roomWriter, Journal journal) {
    this.executor = executor;
    batchWriter = (_, writes) -> roomWriter.applyWrites(writes);
    this.journal = journal;
    matchJournalReader = new MatchJournalReader(executor, journal);
  }

  @Override
  public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
    return executor
        .writeBatch(writes, batchWriter)
        .thenApply(failedWrites -> Set.copyOf(Lists.map(failedWrites, RoomWrite::room)));
  }

  @Override
  public CompletableFuture<Optional<StoredRoom>> loadRoom(String roomId) {
    return executor.readOrdered(session -> new RoomReader(session, journal).loadRoom(roomId));
  }

  @Override
  public CompletableFuture<List<String>> listLiveRooms() {
    return executor.readOrdered(session -> new RoomTable(session).listLiveRoomIds());
  }

  @Override
  public CompletableFuture<?> setBlockingCode(String roomId, Optional<String> catalogFingerprint) {
    return executor.write(
        session -> new RoomTable(session).setBlockingCode(roomId, catalogFingerprint));
  }

  @Override
  public CompletableFuture<Map<GameVersion, List<String>>> listIdleMatches(
      Predicate<GameVersion> isSelected, int limit) {
    return executor.read(session -> {
      var rooms = new RoomTable(session);
      return rooms.listIdleVersions().stream()
          .filter(isSelected)
          .collect(
              Collectors.toMap(
                  version -> version, version -> rooms.listIdleRoomIds(version, limit)));
    });
  }

  @Override
  public CompletableFuture<Optional<String>> findRoomOfMatch(String matchId) {
    return executor.read(session ->
        new FinishedMatchTable(session)
            .findJournalRange(matchId)
            .map(FinishedMatchTable.JournalRange::roomId));
  }

  @Override
  public CompletableFuture<Optional<String>> findRoomByCode(String code, long now) {
    return executor.read(session ->
        new RoomTable(session)
            .findByCode(code)
            .filter(row -> row.holdsCodeAt(now))
            .map(RoomTable.Row::roomId));
  }

  @Override
  public CompletableFuture<Optional<EncodedEntries>> findMatchJournal(String matchId) {
    return matchJournalReader.findMatchJournal(matchId);
  }
}
