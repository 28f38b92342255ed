package umpire.store.room;

import java.util.Optional;
import umpire.store.jdbc.SqlSession;

/** The table {@code nonce}: the latest random value under each name. */
public final class NonceTable {
  private final SqlSession session;

  public NonceTable(SqlSession session) {
    this.session = session;
  }

  public int upsert(String name, String value) {
    return session.update(
        "INSERT INTO nonce (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value ="
            + " excluded.value",
        name,
        value);
  }

  public Optional<String> findValue(String name) {
    return session.findRow("SELECT value FROM nonce WHERE name = ?", row -> row.getString(1), name);
  }
}
