package umpire.testkit.fake;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.spi.store.ResultRepository;
import umpire.engine.spi.store.StoredResult;

/** The results of the players of a {@link MemoryStore}. It computes no ratings. */
final class MemoryResultRepository implements ResultRepository {
  private static final Comparator<StoredResult> BY_PRIMARY_KEY =
      Comparator.comparing(StoredResult::player)
          .thenComparingLong(StoredResult::endedAt)
          .thenComparing(StoredResult::id);

  private final NavigableSet<StoredResult> results = new TreeSet<>(BY_PRIMARY_KEY);

  @Override
  public CompletableFuture<List<StoredResult>> listResults(String player, int limit) {
    return completedFuture(
        results.descendingSet().stream()
            .filter(result -> result.player().equals(player))
            .limit(limit)
            .toList());
  }

  /** Returns whether each result of {@code write} is neither stored nor repeated in it. */
  boolean isAllowed(RoomWrite write) {
    var added = new TreeSet<>(BY_PRIMARY_KEY);
    return write.sideWrites().stream()
        .flatMap(sideWrite ->
            sideWrite instanceof SideWrite.PlayerResult result
                ? StoredResult.splitByPlayer(result).stream()
                : Stream.empty())
        .allMatch(result -> !results.contains(result) && added.add(result));
  }

  void addResult(SideWrite.PlayerResult result) {
    results.addAll(StoredResult.splitByPlayer(result));
  }
}
