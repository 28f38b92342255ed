package umpire.store.player;

import java.util.List;
import umpire.store.jdbc.SqlSession;

/** The table {@code sitting}: the rooms in which each player has had a seat. */
public final class SeatTable {
  /** Later than any expiry time, so that live rooms and unfinished matches sort first. */
  private static final long ACTIVE_SORT_KEY = 999_999_999_999_999L;

  private final SqlSession session;

  public SeatTable(SqlSession session) {
    this.session = session;
  }

  /** Changes nothing if the row exists. */
  public void insert(String player, String roomId) {
    session.update(
        "INSERT INTO sitting (player, room) VALUES (?, ?) ON CONFLICT DO NOTHING", player, roomId);
  }

  public void delete(String player, String roomId) {
    session.update("DELETE FROM sitting WHERE player = ? AND room = ?", player, roomId);
  }

  /** Lists the rooms after {@code cursor}: the active ones, then the most recently written. */
  List<RoomCursor> listRecentRooms(String player, RoomCursor cursor, int limit) {
    return session.listRows(
        """
        SELECT sort_key, id FROM (
          SELECT id, CASE WHEN live OR game <> '' THEN ? ELSE expires END AS sort_key
          FROM sitting JOIN room ON room.id = sitting.room WHERE player = ?
        ) AS keyed
        WHERE sort_key < ? OR (sort_key = ? AND id > ?) ORDER BY sort_key DESC, id LIMIT ?\
        """,
        row -> new RoomCursor(row.getLong(1), row.getString(2)),
        ACTIVE_SORT_KEY,
        player,
        cursor.sortKey(),
        cursor.sortKey(),
        cursor.roomId(),
        limit);
  }

  List<String> listRoomIds(String player, String afterRoomId, int limit) {
    return session.listRows(
        "SELECT room FROM sitting WHERE player = ? AND room > ? ORDER BY room LIMIT ?",
        row -> row.getString(1),
        player,
        afterRoomId,
        limit);
  }
}
