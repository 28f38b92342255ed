package umpire.store.player;

import java.util.Set;
import umpire.store.jdbc.SqlSession;

/** The table {@code barred}: the banned guests. */
final class BanTable {
  private final SqlSession session;

  BanTable(SqlSession session) {
    this.session = session;
  }

  /** Changes nothing if {@code guestId} is unknown or banned already. */
  void insert(String guestId) {
    session.update(
        "INSERT INTO barred (guest) SELECT id FROM guest WHERE id = ? ON CONFLICT DO NOTHING",
        guestId);
  }

  void delete(String guestId) {
    session.update("DELETE FROM barred WHERE guest = ?", guestId);
  }

  Set<String> listGuestIds() {
    return Set.copyOf(session.listRows("SELECT guest FROM barred", row -> row.getString(1)));
  }
}
