package umpire.store.room;

import java.util.Set;
import umpire.store.jdbc.SqlSession;

/**
 * The table {@code running_code}: the fingerprints of the games of the server that started last.
 */
public final class RunningCodeTable {
  private final SqlSession session;

  public RunningCodeTable(SqlSession session) {
    this.session = session;
  }

  /** Returns the number of fingerprints that were added. Nodes may call it concurrently. */
  public int replaceFingerprints(Set<String> fingerprints) {
    session.update("DELETE FROM running_code");
    return fingerprints.stream()
        .sorted()
        .mapToInt(fingerprint ->
            session.update(
                "INSERT INTO running_code (fingerprint) VALUES (?) ON CONFLICT DO NOTHING",
                fingerprint))
        .sum();
  }

  public Set<String> listFingerprints() {
    return Set.copyOf(
        session.listRows("SELECT fingerprint FROM running_code", row -> row.getString(1)));
  }
}
