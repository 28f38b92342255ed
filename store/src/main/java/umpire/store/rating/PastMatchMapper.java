package umpire.store.rating;

import java.util.HashMap;
import java.util.Map;
import umpire.api.Lists;
import umpire.engine.journal.MatchResult;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.SeatPart;
import umpire.engine.protocol.http.PastMatch;
import umpire.engine.spi.store.StoredResult;
import umpire.store.jdbc.SqlSession;
import umpire.store.player.GuestTable;

/** Converts the rows of one query to {@link PastMatch}es, and looks each name up once. */
final class PastMatchMapper {
  private final GuestTable guests;
  private final Map<String, String> namesByPlayer = new HashMap<>();

  PastMatchMapper(SqlSession session) {
    guests = new GuestTable(session);
  }

  PastMatch mapRow(ResultTable.Row row) {
    StoredResult stored = row.result();
    return new PastMatch(
        stored.id(),
        stored.game(),
        stored.result().outcome(),
        stored.endedAt(),
        stored.seat(),
        Lists.map(stored.result().sides(), this::mapSide),
        stored.result().options(),
        row.ratingAfter(),
        row.ratingChange(),
        row.hasReplay());
  }

  private PastMatch.PastSeat mapSide(MatchResult.Side side) {
    String name =
        side.player()
            .map(player -> namesByPlayer.computeIfAbsent(player, this::queryName))
            .orElse(SeatPart.BOT_NAME);
    return new PastMatch.PastSeat(side.seat(), name, side.player().isEmpty(), side.stakes());
  }

  private String queryName(String player) {
    return guests.findById(player).map(Guest::name).orElse(Guest.ERASED_NAME);
  }
}
