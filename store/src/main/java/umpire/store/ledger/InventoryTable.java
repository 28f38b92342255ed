package umpire.store.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.ledger.StoredProfile;
import umpire.store.jdbc.SqlSession;

/**
 * The table {@code estate}: each player's profile in each game, and the room that has claimed the
 * player's inventory.
 */
public final class InventoryTable {
  private final SqlSession session;
  private final BalanceTable balances;

  private final String selectRows;

  public InventoryTable(SqlSession session) {
    this(session, true);
  }

  /** {@code hasProfileVersions} is false for a store in format 1. */
  public InventoryTable(SqlSession session, boolean hasProfileVersions) {
    this.session = session;
    selectRows =
        "SELECT game, player, coalesce(room, ''), profile, "
            + (hasProfileVersions ? "profile_version" : "NULL")
            + " FROM estate";
    balances = new BalanceTable(session);
  }

  /** Visits each profile, with the id of its game. */
  public void forEachProfile(BiConsumer<String, StoredProfile> visitor) {
    session.forEachRow(
        selectRows + " WHERE profile IS NOT NULL",
        row -> visitor.accept(row.getString(1), mapProfile(row).orElseThrow()));
  }

  public boolean hasRowForRoom(String roomId) {
    return session.hasRow("SELECT 1 FROM estate WHERE room = ? LIMIT 1", roomId);
  }

  /** Changes nothing if a room has claimed the inventory, unless that room has been pruned. */
  PlayerInventory claim(String game, String player, String roomId) {
    session.update(
        """
        INSERT INTO estate (game, player, room) VALUES (?, ?, ?) ON CONFLICT (game, player)
        DO UPDATE SET room = excluded.room
        WHERE NOT EXISTS (SELECT 1 FROM room WHERE room.id = estate.room)\
        """,
        game,
        player,
        roomId);
    return findByPlayer(game, player).orElseThrow();
  }

  void release(String player, String roomId) {
    session.update("UPDATE estate SET room = NULL WHERE room = ? AND player = ?", roomId, player);
  }

  boolean isClaimedBy(String game, String player, String roomId) {
    return session.hasRow(
        "SELECT 1 FROM estate WHERE game = ? AND player = ? AND room = ?", game, player, roomId);
  }

  Optional<PlayerInventory> findByPlayer(String game, String player) {
    return session.findRow(
        selectRows + " WHERE game = ? AND player = ?", this::mapInventory, game, player);
  }

  public List<PlayerInventory> listByRoom(String roomId) {
    return session.listRows(selectRows + " WHERE room = ?", this::mapInventory, roomId);
  }

  void updateProfile(String game, String player, RawJson profile, int version) {
    session.update(
        "UPDATE estate SET profile = ?, profile_version = ? WHERE game = ? AND player = ?",
        profile.json(),
        version,
        game,
        player);
  }

  private PlayerInventory mapInventory(ResultSet row) throws SQLException {
    String game = row.getString(1);
    String player = row.getString(2);
    return new PlayerInventory(
        player,
        row.getString(3),
        balances.getBalances(game, LedgerAccount.holdings(player)),
        balances.getBalances(game, LedgerAccount.escrow(player)),
        mapProfile(row));
  }

  private static Optional<StoredProfile> mapProfile(ResultSet row) throws SQLException {
    Optional<Integer> version = Optional.ofNullable(row.getString(5)).map(Integer::valueOf);
    return Optional.ofNullable(row.getString(4))
        .map(json -> new StoredProfile(new RawJson(json), version));
  }
}
