package umpire.store.player;

import java.util.Optional;
import umpire.store.jdbc.SqlSession;

/** The table {@code handover}: the hash of each guest's secret for moving to another device. */
final class HandoverTable {
  private final SqlSession session;

  HandoverTable(SqlSession session) {
    this.session = session;
  }

  /** Returns the number of changed rows. */
  int upsert(String player, String secretHash, long expiresAt) {
    return session.update(
        """
        INSERT INTO handover (player, secret_hash, expires) VALUES (?, ?, ?)
        ON CONFLICT (player)
        DO UPDATE SET secret_hash = excluded.secret_hash, expires = excluded.expires\
        """,
        player,
        secretHash,
        expiresAt);
  }

  /** Deletes the secret unless it has expired at {@code now}, and returns its player. */
  Optional<String> deleteUnexpired(String secretHash, long now) {
    return session.findRow(
        "DELETE FROM handover WHERE secret_hash = ? AND expires > ? RETURNING player",
        row -> row.getString(1),
        secretHash,
        now);
  }
}
