package umpire.store.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.sql.DataSource;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;

/** Recognizes a current schema from Flyway's history table, far faster than Flyway can start. */
final class SchemaHistory {
  /** The number of migrations. Migration N is named {@code VN__format_N.sql}. */
  static final int CURRENT_FORMAT = 2;

  static final String MIGRATION_DIRECTORY = "umpire/store/migrations";

  private record Migration(String version, int checksum, boolean succeeded) {}

  private SchemaHistory() {}

  /**
   * Returns whether exactly this code's migrations have been applied. If not, or if the history is
   * unreadable, only Flyway can tell what is pending or wrong.
   */
  static boolean isCurrent(DataSource dataSource) {
    try (var session = new SqlSession(dataSource::getConnection)) {
      return session
          .runTransaction(() -> listAppliedMigrations(session))
          .equals(listExpectedMigrations());
    } catch (DatabaseException _) {
      return false;
    }
  }

  private static List<Migration> listAppliedMigrations(SqlSession session) {
    return session.listRows(
        "SELECT version, checksum, success FROM flyway_schema_history ORDER BY installed_rank",
        row -> new Migration(row.getString(1), row.getInt(2), row.getBoolean(3)));
  }

  private static List<Migration> listExpectedMigrations() {
    return IntStream.rangeClosed(1, CURRENT_FORMAT)
        .mapToObj(format -> new Migration(String.valueOf(format), computeChecksum(format), true))
        .toList();
  }

  /** Flyway's checksum is the CRC-32 of a script's lines, without their terminators. */
  private static int computeChecksum(int format) {
    String path = "/" + MIGRATION_DIRECTORY + "/V" + format + "__format_" + format + ".sql";
    try (InputStream script = SchemaHistory.class.getResourceAsStream(path)) {
      var checksum = new CRC32();
      new String(script.readAllBytes(), UTF_8)
          .lines()
          .forEach(line -> checksum.update(line.getBytes(UTF_8)));
      return (int) checksum.getValue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
