package umpire.store.player;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import umpire.engine.spi.store.SeatRepository;
import umpire.store.jdbc.StoreExecutor;

/** Seats in a SQL database. */
public final class SqlSeatRepository implements SeatRepository {
  private final StoreExecutor executor;

  public SqlSeatRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  @Override
  public CompletableFuture<List<String>> listRoomsOfPlayer(
      String player, String afterRoomId, int limit) {
    return executor.read(session -> new SeatTable(session).listRoomIds(player, afterRoomId, limit));
  }
}
