package umpire.store.player;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.engine.protocol.Guest;
import umpire.store.jdbc.SqlSession;

/** The table {@code guest}: each guest's name, and the hash of their token. */
public final class GuestTable {
  /** The number of parameters is constant, because each distinct statement stays prepared. */
  static final int LOOKUP_BATCH_SIZE = 256;

  private static final String BATCH_LOOKUP_SQL =
      "SELECT id, name, token_hash FROM guest WHERE token_hash IN (?"
          + ", ?".repeat(LOOKUP_BATCH_SIZE - 1)
          + ")";

  private final SqlSession session;

  public GuestTable(SqlSession session) {
    this.session = session;
  }

  public Optional<Guest> findById(String guestId) {
    return session.findRow(
        "SELECT id, name FROM guest WHERE id = ?", GuestTable::mapGuest, guestId);
  }

  Optional<Guest> findByTokenHash(String tokenHash) {
    return session.findRow(
        "SELECT id, name FROM guest WHERE token_hash = ?", GuestTable::mapGuest, tokenHash);
  }

  /** Finds the guests of at most {@link #LOOKUP_BATCH_SIZE} hashes. Unknown hashes are omitted. */
  Map<String, Guest> findByTokenHashes(List<String> tokenHashes) {
    Object[] parameters = new Object[LOOKUP_BATCH_SIZE];
    Arrays.setAll(parameters, index -> tokenHashes.get(index % tokenHashes.size()));
    var guestsByTokenHash = new HashMap<String, Guest>();
    session.forEachRow(
        BATCH_LOOKUP_SQL,
        row -> guestsByTokenHash.put(row.getString(3), mapGuest(row)),
        parameters);
    return guestsByTokenHash;
  }

  void insert(Guest guest, String tokenHash, long createdAt) {
    session.update(
        "INSERT INTO guest (id, token_hash, name, created) VALUES (?, ?, ?, ?)",
        guest.id(),
        tokenHash,
        guest.name(),
        createdAt);
  }

  void updateName(Guest guest) {
    session.update("UPDATE guest SET name = ? WHERE id = ?", guest.name(), guest.id());
  }

  void updateTokenHash(String guestId, String tokenHash) {
    session.update("UPDATE guest SET token_hash = ? WHERE id = ?", tokenHash, guestId);
  }

  private static Guest mapGuest(ResultSet row) throws SQLException {
    return new Guest(row.getString(1), row.getString(2));
  }
}
