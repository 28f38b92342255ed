package umpire.testkit.fake;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import umpire.engine.spi.store.SeatRepository;

/** The rooms in which each player of a {@link MemoryStore} has had a seat. */
final class MemorySeatRepository implements SeatRepository {
  private final Map<String, NavigableSet<String>> roomIdsByPlayer = new HashMap<>();

  @Override
  public CompletableFuture<List<String>> listRoomsOfPlayer(
      String player, String afterRoomId, int limit) {
    NavigableSet<String> roomIds =
        roomIdsByPlayer.getOrDefault(player, Collections.emptyNavigableSet());
    return completedFuture(roomIds.tailSet(afterRoomId, false).stream().limit(limit).toList());
  }

  void addSeat(String player, String roomId) {
    roomIdsByPlayer.computeIfAbsent(player, _ -> new TreeSet<>()).add(roomId);
  }
}
