package umpire.store.player;

import java.util.List;
import umpire.engine.journal.SideWrite;
import umpire.store.jdbc.SqlSession;

/** The table {@code chat}: players' messages, kept outside the journal so they can be erased. */
public final class ChatTable {
  private final SqlSession session;

  public ChatTable(SqlSession session) {
    this.session = session;
  }

  public void insert(String roomId, SideWrite.ChatMessage message) {
    session.update(
        "INSERT INTO chat (room, place, seat, player, said, sent) VALUES (?, ?, ?, ?, ?, ?)",
        roomId,
        message.position(),
        message.seat(),
        message.player(),
        message.text(),
        message.sentAt());
  }

  /** Lists the room's last {@code limit} messages, oldest first. */
  public List<SideWrite.ChatMessage> listLatest(String roomId, int limit) {
    return session
        .listRows(
            "SELECT place, seat, player, said, sent FROM chat WHERE room = ? ORDER BY place DESC"
                + " LIMIT ?",
            row ->
                new SideWrite.ChatMessage(
                    row.getLong(1),
                    row.getInt(2),
                    row.getString(3),
                    row.getString(4),
                    row.getLong(5)),
            roomId,
            limit)
        .reversed();
  }

  public void deleteBefore(String roomId, long position) {
    session.update("DELETE FROM chat WHERE room = ? AND place < ?", roomId, position);
  }

  public void deleteByRoom(String roomId) {
    session.update("DELETE FROM chat WHERE room = ?", roomId);
  }

  /**
   * Deletes up to {@code limit} lines that were sent before {@code cutoff}, and returns their
   * count.
   */
  public int deleteSentBefore(long cutoff, int limit) {
    return session.update(
        "DELETE FROM chat WHERE (room, place) IN (SELECT room, place FROM chat WHERE sent < ? LIMIT"
            + " ?)",
        cutoff,
        limit);
  }

  /** Returns whether the line existed. */
  boolean deleteLine(String roomId, long position) {
    return session.update("DELETE FROM chat WHERE room = ? AND place = ?", roomId, position) > 0;
  }

  void deleteByPlayer(String player) {
    session.update("DELETE FROM chat WHERE player = ?", player);
  }
}
