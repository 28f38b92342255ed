package umpire.store.room;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import umpire.store.jdbc.SqlSession;

/** The table {@code lease}: each shard's term, which increases whenever a node takes its lease. */
final class LeaseTable {

  private final SqlSession session;

  LeaseTable(SqlSession session) {
    this.session = session;
  }

  /** Returns the new term. */
  long incrementTerm(int shardIndex) {
    session.update(
        """
        INSERT INTO lease (hall, term) VALUES (?, 1)
        ON CONFLICT (hall) DO UPDATE SET term = lease.term + 1\
        """,
        shardIndex);
    return requireNonNull(getTerms(Set.of(shardIndex), "").get(shardIndex));
  }

  /**
   * Returns the term of each of {@code shardIndexes} that has one.
   *
   * @param lockClause empty, or a suffix that prevents their change until the transaction ends
   */
  Map<Integer, Long> getTerms(Set<Integer> shardIndexes, String lockClause) {
    var termsByShard = new HashMap<Integer, Long>();
    String parameters = String.join(", ", Collections.nCopies(shardIndexes.size(), "?"));
    session.forEachRow(
        "SELECT hall, term FROM lease WHERE hall IN ("
            + parameters
            + ") ORDER BY hall"
            + lockClause,
        row -> termsByShard.put(row.getInt(1), row.getLong(2)),
        shardIndexes.toArray());
    return termsByShard;
  }
}
