package umpire.testkit.fake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.PlayerInventory;

/** The ledgers of a {@link MemoryStore}, one for each game. */
final class MemoryLedger {
  private final Map<String, GameLedger> ledgersByGame = new HashMap<>();

  GameLedger getGameLedger(String game) {
    return ledgersByGame.computeIfAbsent(game, GameLedger::new);
  }

  PlayerInventory claimInventory(String game, String player, String room) {
    return getGameLedger(game).claimInventory(player, room);
  }

  /** Returns the inventories that {@code room} has claimed. */
  List<PlayerInventory> listInventories(String room) {
    return ledgersByGame.values().stream()
        .flatMap(ledger -> ledger.streamInventories(room))
        .toList();
  }

  /** Returns whether the room of {@code write} has claimed every inventory that it modifies. */
  boolean allowsWrite(RoomWrite write) {
    return write.sideWrites().stream()
        .allMatch(sideWrite ->
            !(sideWrite instanceof SideWrite.LedgerUpdate update)
                || getGameLedger(update.game()).allowsChange(write.room(), update.change()));
  }

  void applyUpdate(String room, SideWrite.LedgerUpdate update) {
    getGameLedger(update.game()).applyChange(room, update.change());
  }
}
