package umpire.store.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerChange;
import umpire.store.jdbc.SqlSession;

/** The table {@code audit}: the audit entries that games write. */
public final class AuditTable {
  /** An audit entry, with where and when it was written. */
  public record Row(long createdAt, String game, String roomId, LedgerChange.AuditEntry entry) {}

  private final SqlSession session;

  public AuditTable(SqlSession session) {
    this.session = session;
  }

  public boolean hasRowForRoom(String roomId) {
    return session.hasRow("SELECT 1 FROM audit WHERE room = ? LIMIT 1", roomId);
  }

  /** Passes every row to {@code visitor}, oldest first. */
  public void forEachRow(Consumer<Row> visitor) {
    session.forEachRow(
        "SELECT made, game, room, subject, players, entry FROM audit ORDER BY made, room, place, n",
        row -> visitor.accept(mapRow(row)));
  }

  void insert(SideWriteKey key, String game, long createdAt, LedgerChange.AuditEntry entry) {
    session.update(
        """
        INSERT INTO audit (room, place, n, game, made, subject, players, entry)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)\
        """,
        key.roomId(),
        key.position(),
        key.index(),
        game,
        createdAt,
        entry.key(),
        String.join(" ", entry.players()),
        entry.entry().json());
  }

  private static Row mapRow(ResultSet row) throws SQLException {
    List<String> players =
        Stream.of(row.getString(5).split(" ")).filter(id -> !id.isEmpty()).toList();
    var entry =
        new LedgerChange.AuditEntry(row.getString(4), players, new RawJson(row.getString(6)));
    return new Row(row.getLong(1), row.getString(2), row.getString(3), entry);
  }
}
