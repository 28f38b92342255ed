package umpire.store.maintenance;

import java.util.List;
import umpire.store.jdbc.SqlSession;

/**
 * Deletes the guests who never played, with the items that they were given. It scans whole tables,
 * so no server may be running.
 */
public final class UnplayedGuests {
  /**
   * A guest is kept for any result, ban, seat, recent activity, or transfer with another player. A
   * visit to a room with a ledger is over once the guest's inventory is released, so its row in
   * {@code sitting} keeps nobody.
   */
  private static final String SELECT_UNPLAYED =
      """
      INSERT INTO unplayed
      SELECT id FROM guest WHERE created < ?
      EXCEPT SELECT player FROM played
      EXCEPT SELECT guest FROM barred
      EXCEPT SELECT player FROM estate WHERE room IS NOT NULL
      EXCEPT SELECT player FROM chat WHERE sent >= ?
      EXCEPT SELECT payer FROM posting WHERE made >= ? OR payee NOT IN ('', payer)
      EXCEPT SELECT payee FROM posting WHERE made >= ? OR payer NOT IN ('', payee)
      EXCEPT SELECT player FROM sitting WHERE room IN (SELECT id FROM room EXCEPT SELECT room FROM posting)\
      """;

  private UnplayedGuests() {}

  /**
   * Deletes those who were last active before {@code cutoff}, in one transaction, and returns their
   * count.
   */
  public static int deleteGuests(SqlSession session, long cutoff) {
    return session.runTransaction(() -> {
      session.update("CREATE TEMPORARY TABLE unplayed (id TEXT PRIMARY KEY)");
      session.update(SELECT_UNPLAYED, cutoff, cutoff, cutoff, cutoff);
      for (String column : List.of("payer", "payee")) {
        deleteRows(session, "posting", column);
      }
      for (String table : List.of("balance", "estate", "sitting", "chat", "handover")) {
        deleteRows(session, table, "player");
      }
      return deleteRows(session, "guest", "id");
    });
  }

  private static int deleteRows(SqlSession session, String table, String playerColumn) {
    return session.update(
        "DELETE FROM " + table + " WHERE " + playerColumn + " IN (SELECT id FROM unplayed)");
  }
}
