package umpire.store.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.Reconciliation;
import umpire.store.jdbc.SqlSession;

/** The table {@code posting}: every transfer between two accounts. */
public final class PostingTable {
  private final SqlSession session;

  public PostingTable(SqlSession session) {
    this.session = session;
  }

  public boolean hasRowForRoom(String roomId) {
    return session.hasRow("SELECT 1 FROM posting WHERE room = ? LIMIT 1", roomId);
  }

  public void addAllTo(Reconciliation reconciliation) {
    session.forEachRow(
        "SELECT game, payer_kind, payer, payee_kind, payee, item, quantity FROM posting",
        row ->
            reconciliation.addPosting(
                row.getString(1),
                new LedgerChange.Posting(
                    mapAccount(row, 2), mapAccount(row, 4), row.getString(6), row.getLong(7))));
  }

  void insert(SideWriteKey key, String game, long createdAt, LedgerChange.Posting posting) {
    session.update(
        """
        INSERT INTO posting
          (room, place, n, game, made, payer_kind, payer, payee_kind, payee, item, quantity)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)\
        """,
        key.roomId(),
        key.position(),
        key.index(),
        game,
        createdAt,
        posting.from().kind().name(),
        posting.from().player(),
        posting.to().kind().name(),
        posting.to().player(),
        posting.item(),
        posting.quantity());
  }

  /** Reads an account's kind from {@code kindColumn}, and its player from the next column. */
  static LedgerAccount mapAccount(ResultSet row, int kindColumn) throws SQLException {
    return new LedgerAccount(
        LedgerAccount.Kind.valueOf(row.getString(kindColumn)), row.getString(kindColumn + 1));
  }
}
