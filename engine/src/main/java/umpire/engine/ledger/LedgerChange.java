package umpire.engine.ledger;

import java.util.List;
import java.util.stream.Stream;
import umpire.engine.json.RawJson;

/**
 * A change to one game's ledger. It is stored atomically with the journal entries that caused it.
 */
public sealed interface LedgerChange {
  /** Returns the players whose inventories the writing room must have claimed. */
  default List<String> getOwners() {
    return List.of();
  }

  /** A transfer: a debit of {@code from} and a credit of {@code to}. */
  record Posting(LedgerAccount from, LedgerAccount to, String item, long quantity)
      implements LedgerChange {
    @Override
    public List<String> getOwners() {
      return Stream.of(from, to)
          .filter(LedgerAccount::isPersonal)
          .map(LedgerAccount::player)
          .toList();
    }
  }

  /** {@code version} is that of the game that saves {@code profile}. */
  record ProfileUpdate(String player, RawJson profile, int version) implements LedgerChange {
    @Override
    public List<String> getOwners() {
      return List.of(player);
    }
  }

  record AuditEntry(String key, List<String> players, RawJson entry) implements LedgerChange {}

  /**
   * Releases a player's inventory for any room to claim. It has no effect unless the writing room
   * has it.
   */
  record Release(String player) implements LedgerChange {}
}
