package umpire.engine.shard;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.replay.Suspension;
import umpire.engine.spi.EventLoop;

/** The suspended matches that one node's shards have found. Any thread may use it. */
public final class SuspendedMatches {
  private record Entry(Shard shard, Suspension suspension) {}

  private static final Logger LOG = LoggerFactory.getLogger(SuspendedMatches.class);

  /** A start-up finds many matches within this time, so that they share one log line. */
  private static final long LOG_DELAY_MS = 500;

  private final EventLoop loop;
  private final Map<String, Entry> entriesByRoom = new HashMap<>();

  /**
   * The suspensions whose count has grown since the last log line, each with the game's failure, if
   * any.
   */
  private final Map<Suspension, Optional<Throwable>> unloggedFailures = new LinkedHashMap<>();

  public SuspendedMatches(EventLoop loop) {
    this.loop = loop;
  }

  /** Counts the matches by game, version and cause. */
  public synchronized SortedMap<Suspension, Long> countMatches() {
    return entriesByRoom.values().stream()
        .collect(
            Collectors.groupingBy(
                Entry::suspension, () -> new TreeMap<>(Suspension.ORDER), Collectors.counting()));
  }

  /** Lists the rooms that have a suspended match of {@code game}. */
  public synchronized List<String> listRooms(String game) {
    return entriesByRoom.entrySet().stream()
        .filter(entry -> entry.getValue().suspension().game().equals(game))
        .map(Map.Entry::getKey)
        .toList();
  }

  synchronized void addRoom(
      Shard shard, String roomId, Suspension suspension, Optional<Throwable> failure) {
    if (entriesByRoom.put(roomId, new Entry(shard, suspension)) == null) {
      if (unloggedFailures.isEmpty()) {
        loop.schedule(LOG_DELAY_MS, this::logCounts);
      }
      unloggedFailures.putIfAbsent(suspension, failure);
    }
  }

  synchronized void removeRoom(String roomId) {
    entriesByRoom.remove(roomId);
  }

  synchronized void removeShard(Shard shard) {
    entriesByRoom.values().removeIf(entry -> entry.shard().equals(shard));
  }

  private synchronized void logCounts() {
    countMatches()
        .forEach((suspension, count) -> {
          Optional<Throwable> failure = unloggedFailures.get(suspension);
          if (failure != null) {
            LOG.warn(
                "suspended {}. To resume, {}",
                suspension.formatLine(count),
                suspension.cause().getRemedy(),
                failure.orElse(null));
          }
        });
    unloggedFailures.clear();
  }
}
