package umpire.store.ledger;

import java.util.SortedMap;
import java.util.TreeMap;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.Reconciliation;
import umpire.store.jdbc.SqlSession;

/** The table {@code balance}: the quantity of each item in each player's holdings and escrow. */
public final class BalanceTable {
  private final SqlSession session;

  public BalanceTable(SqlSession session) {
    this.session = session;
  }

  public void addAllTo(Reconciliation reconciliation) {
    session.forEachRow(
        """
        SELECT b.game, b.kind, b.player, b.item, b.quantity, e.room IS NOT NULL
        FROM balance b LEFT JOIN estate e ON e.game = b.game AND e.player = b.player\
        """,
        row ->
            reconciliation.addBalance(
                row.getString(1),
                PostingTable.mapAccount(row, 2),
                row.getString(4),
                row.getLong(5),
                row.getBoolean(6)));
  }

  /** Violates a constraint if the balance would be negative. */
  void addToBalance(String game, LedgerAccount account, String item, long delta) {
    Object[] parameters = {delta, game, account.player(), account.kind().name(), item};
    int rowCount =
        session.update(
            """
            UPDATE balance SET quantity = quantity + ?
            WHERE game = ? AND player = ? AND kind = ? AND item = ?\
            """,
            parameters);
    if (rowCount == 0) {
      session.update(
          "INSERT INTO balance (quantity, game, player, kind, item) VALUES (?, ?, ?, ?, ?)",
          parameters);
    }
  }

  SortedMap<String, Long> getBalances(String game, LedgerAccount account) {
    var quantitiesByItem = new TreeMap<String, Long>();
    session.forEachRow(
        "SELECT item, quantity FROM balance WHERE game = ? AND player = ? AND kind = ?",
        row -> quantitiesByItem.put(row.getString(1), row.getLong(2)),
        game,
        account.player(),
        account.kind().name());
    return quantitiesByItem;
  }
}
