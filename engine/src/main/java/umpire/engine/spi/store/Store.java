package umpire.engine.spi.store;

/**
 * Durable storage, as a set of repositories. Any thread may call a repository, and no call blocks.
 * A future fails if the database is unreachable. A read sees every write whose future has
 * completed, and waits for other writes only if its method says so.
 */
public interface Store {
  RoomRepository rooms();

  InventoryRepository inventories();

  GuestRepository guests();

  BanRepository bans();

  SeatRepository seats();

  ResultRepository results();
}
