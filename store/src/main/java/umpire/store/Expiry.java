package umpire.store;

import umpire.store.driver.DatabaseDriver;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;
import umpire.store.maintenance.UnplayedGuests;

/**
 * What one expiry deleted.
 *
 * @param roomCount the rooms whose first match nobody answered
 * @param guestCount the guests who never played
 */
public record Expiry(int roomCount, int guestCount) {
  /**
   * Deletes the unanswered rooms, and then the guests who never played, that were last used before
   * {@code cutoff}.
   *
   * @throws StoreException if there is no store, or a server is using it
   */
  public static Expiry run(Database database, long cutoff) {
    DatabaseDriver driver = database.getDriver();
    try {
      driver.requireReadable();
      // A remote writer's connection has a statement timeout, and a local tool's connection is
      // read-only.
      try (var store = new SqlStore(database);
          var session =
              new SqlSession(
                  driver.isRemote() ? driver::openToolConnection : driver::openWriterConnection)) {
        return new Expiry(
            store.deleteUnansweredRooms(cutoff), UnplayedGuests.deleteGuests(session, cutoff));
      }
    } catch (DatabaseException e) {
      throw new StoreException(e);
    }
  }
}
