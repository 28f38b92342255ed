package umpire.engine.journal;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.protocol.Guest;

/**
 * Everything that is read from the store to restore a room.
 *
 * @param entries the decoded entries of {@code stored}
 * @param guests the guests that those entries and the chat name
 * @param inventories the inventories that the room has claimed
 */
public record LoadedRoom(
    StoredRoom stored,
    List<JournalEntry> entries,
    List<Guest> guests,
    List<PlayerInventory> inventories) {
  /** Returns the ids of the guests that {@code entries}, or the chat of {@code stored}, name. */
  public static Set<String> collectGuestIds(StoredRoom stored, List<JournalEntry> entries) {
    var guestIds = new HashSet<String>();
    for (JournalEntry entry : entries) {
      if (entry instanceof JournalEntry.Seated(_, Occupant.Person person)) {
        guestIds.add(person.player());
      } else if (entry instanceof JournalEntry.Departed(_, Occupant.Person person)) {
        guestIds.add(person.player());
      }
    }
    stored.chat().forEach(line -> guestIds.add(line.player()));
    return guestIds;
  }
}
