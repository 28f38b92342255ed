package umpire.store.room;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.SideWrite;
import umpire.store.jdbc.SqlSession;

/** The table {@code room}: which rooms exist, which are live, and which room holds each code. */
public final class RoomTable {
  record Row(
      String roomId,
      Optional<String> code,
      boolean live,
      long expiresAt,
      Optional<String> blockingCode) {
    boolean holdsCodeAt(long now) {
      return live || expiresAt > now;
    }
  }

  /** The sort key of a room that is not live. */
  public record IdleRoomKey(long expiresAt, String roomId) {
    public static final IdleRoomKey MIN = new IdleRoomKey(Long.MIN_VALUE, "");
  }

  private static final String INSERT_ROW =
      "INSERT INTO room (live, expires, game, game_version, id, code) VALUES (?, ?, ?, ?, ?, ?)";
  private static final String SELECT_ROWS =
      "SELECT id, code, live, expires, blocking_code FROM room";
  private static final String SELECT_FORMAT_1_ROWS = "SELECT id, code, live, expires, '' FROM room";

  private final SqlSession session;

  public RoomTable(SqlSession session) {
    this.session = session;
  }

  /**
   * Lists the next rooms after {@code after} that are not live and expired before {@code cutoff}.
   */
  public List<IdleRoomKey> listIdleRooms(IdleRoomKey after, long cutoff, int limit) {
    return session.listRows(
        """
        SELECT expires, id FROM room WHERE NOT live AND (expires, id) > (?, ?) AND expires < ?
        ORDER BY expires, id LIMIT ?\
        """,
        row -> new IdleRoomKey(row.getLong(1), row.getString(2)),
        after.expiresAt(),
        after.roomId(),
        cutoff,
        limit);
  }

  public boolean exists(String roomId) {
    return findById(roomId).isPresent();
  }

  public void delete(String roomId) {
    session.update("DELETE FROM room WHERE id = ?", roomId);
  }

  Optional<Row> findById(String roomId) {
    return session.findRow(SELECT_ROWS + " WHERE id = ?", RoomTable::mapRow, roomId);
  }

  Optional<Row> findByCode(String code) {
    return session.findRow(SELECT_ROWS + " WHERE code = ?", RoomTable::mapRow, code);
  }

  /** Visits each room of a store that has the stored format {@code format}. */
  void forEachRow(int format, Consumer<Row> visitor) {
    session.forEachRow(
        format == 1 ? SELECT_FORMAT_1_ROWS : SELECT_ROWS, row -> visitor.accept(mapRow(row)));
  }

  /** Lists the versions of the unfinished matches in rooms that are not live. */
  List<GameVersion> listIdleVersions() {
    return session.listRows(
        "SELECT DISTINCT game, game_version FROM room WHERE NOT live AND game <> '' AND game <>"
            + " '?'",
        row -> new GameVersion(row.getString(1), row.getInt(2)));
  }

  List<String> listIdleRoomIds(GameVersion version, int limit) {
    return session.listRows(
        "SELECT id FROM room WHERE NOT live AND game <> '' AND game = ? AND game_version = ? LIMIT"
            + " ?",
        row -> row.getString(1),
        version.game(),
        version.version(),
        limit);
  }

  /**
   * Lists the next rooms after {@code afterRoomId} that are not live, and that format 1 last wrote.
   */
  List<String> listFormat1RoomIds(String afterRoomId, int limit) {
    return session.listRows(
        """
        SELECT id FROM room WHERE NOT live AND game <> '' AND game = '?' AND game_version = 0 AND id > ?
        ORDER BY id LIMIT ?\
        """,
        row -> row.getString(1),
        afterRoomId,
        limit);
  }

  /** Records that a room of format 1 has no unfinished match, unless it has been written since. */
  void markFormat1RoomFinished(String roomId) {
    session.update("UPDATE room SET game = '' WHERE id = ? AND game = '?'", roomId);
  }

  List<String> listLiveRoomIds() {
    return session.listRows("SELECT id FROM room WHERE live", row -> row.getString(1));
  }

  int setBlockingCode(String roomId, Optional<String> catalogFingerprint) {
    return session.update(
        "UPDATE room SET blocking_code = ? WHERE id = ?", catalogFingerprint.orElse(""), roomId);
  }

  /** Returns false, having changed nothing, if another room holds the listing's code. */
  boolean tryUpsert(String roomId, boolean isNewRoom, SideWrite.Listing listing) {
    GameVersion match = listing.unfinishedMatch().orElse(new GameVersion("", 0));
    Object[] values = {
      listing.live(), listing.expiresAt(), match.game(), match.version(), roomId, listing.code()
    };
    // Nearly every listing needs only this statement.
    String fastPath =
        isNewRoom
            ? INSERT_ROW + " ON CONFLICT DO NOTHING"
            : "UPDATE room SET live = ?, expires = ?, game = ?, game_version = ? WHERE id = ? AND"
                + " code = ?";
    if (session.update(fastPath, values) == 1) {
      return true;
    }
    Optional<Row> holder = findByCode(listing.code()).filter(row -> !row.roomId().equals(roomId));
    if (holder.isPresent()) {
      if (holder.get().holdsCodeAt(listing.at())) {
        return false;
      }
      session.update("UPDATE room SET code = NULL WHERE id = ?", holder.get().roomId());
    }
    session.update(
        INSERT_ROW
            + " "
            + """
            ON CONFLICT (id) DO UPDATE SET code = excluded.code, live = excluded.live,
            expires = excluded.expires, game = excluded.game, game_version = excluded.game_version\
            """,
        values);
    return true;
  }

  private static Row mapRow(ResultSet row) throws SQLException {
    return new Row(
        row.getString(1),
        Optional.ofNullable(row.getString(2)),
        row.getBoolean(3),
        row.getLong(4),
        Optional.of(row.getString(5)).filter(code -> !code.isEmpty()));
  }
}
