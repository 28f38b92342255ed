package umpire.store;

import java.util.List;
import java.util.Set;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.ledger.StoredProfile;
import umpire.engine.protocol.Guest;
import umpire.store.driver.DatabaseDriver;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;
import umpire.store.ledger.InventoryTable;
import umpire.store.player.GuestTable;
import umpire.store.room.RoomReader;
import umpire.store.room.RunningCodeTable;

/**
 * Reads a consistent snapshot of a store in any stored format, whether or not a server is using it.
 * It changes nothing.
 */
public final class StoreScanner {
  /** Receives what a scan reads, in the order of these methods. */
  public interface Visitor {
    /** Gets the fingerprints of the games of a server that is using the store, or none. */
    void visitRunningCode(Set<String> fingerprints);

    /** Gets each room that has an unfinished match. */
    void visitRoom(String roomId, LoadedRoom room);

    void visitProfile(String game, StoredProfile profile);
  }

  private StoreScanner() {}

  /**
   * Passes the contents of {@code database} to {@code visitor}.
   *
   * @throws StoreException if there is no store, or it can't be read
   */
  public static void scanStore(Database database, Visitor visitor) {
    DatabaseDriver driver = database.getDriver();
    try (var session = new SqlSession(driver::openToolConnection)) {
      int format = driver.requireReadable();
      session.runTransaction(() -> {
        visitor.visitRunningCode(
            format > 1 && driver.isInUse(session)
                ? new RunningCodeTable(session).listFingerprints()
                : Set.of());
        var guests = new GuestTable(session);
        var inventories = new InventoryTable(session, format > 1);
        new RoomReader(session, driver.openJournal(session))
            .forEachRoom(
                format,
                (roomId, stored) -> {
                  List<JournalEntry> entries = stored.entries().decode();
                  if (JournalEntry.hasUnfinishedMatch(entries)) {
                    List<Guest> roomGuests =
                        LoadedRoom.collectGuestIds(stored, entries).stream()
                            .flatMap(id -> guests.findById(id).stream())
                            .toList();
                    visitor.visitRoom(
                        roomId,
                        new LoadedRoom(
                            stored, entries, roomGuests, inventories.listByRoom(roomId)));
                  }
                });
        inventories.forEachProfile(visitor::visitProfile);
        return format;
      });
    } catch (DatabaseException e) {
      throw new StoreException(e);
    }
  }
}
