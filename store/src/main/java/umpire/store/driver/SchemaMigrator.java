package umpire.store.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Checks and migrates a database's schema with Flyway. */
public final class SchemaMigrator {
  private final DataSource dataSource;
  private final Map<String, String> placeholders;

  /**
   * Creates a migrator without connecting.
   *
   * @param placeholders the database's type for each placeholder in the migrations
   */
  public SchemaMigrator(DataSource dataSource, Map<String, String> placeholders) {
    this.dataSource = dataSource;
    this.placeholders = placeholders;
  }

  /**
   * Applies the pending migrations. Flyway has its own lock, so nodes may call this concurrently.
   *
   * @throws FlywayException if that fails, or the schema is newer than this code
   */
  public void migrate() {
    if (SchemaHistory.isCurrent(dataSource)) {
      return;
    }
    Flyway flyway = loadFlyway();
    listSupportedMigrations(flyway);
    flyway.migrate();
  }

  /**
   * Returns the stored format, which is the number of applied migrations: 0 if there is no schema.
   *
   * @throws FlywayException if the database is unreadable, or the schema is newer than this code
   */
  public int getStoredFormat() {
    if (SchemaHistory.isCurrent(dataSource)) {
      return SchemaHistory.CURRENT_FORMAT;
    }
    return (int)
        listSupportedMigrations(loadFlyway()).stream().filter(MigrationInfo::isVersioned).count();
  }

  private Flyway loadFlyway() {
    var allPlaceholders = new HashMap<>(placeholders);
    allPlaceholders.put("migrationTime", Long.toString(System.currentTimeMillis()));
    return Flyway.configure(SchemaMigrator.class.getClassLoader())
        .dataSource(dataSource)
        .placeholders(allPlaceholders)
        .locations("classpath:" + SchemaHistory.MIGRATION_DIRECTORY)
        .failOnMissingLocations(true)
        .load();
  }

  /** Lists the applied migrations, and throws if one is newer than this code. */
  private static List<MigrationInfo> listSupportedMigrations(Flyway flyway) {
    List<MigrationInfo> applied = List.of(flyway.info().applied());
    if (applied.stream()
        .map(MigrationInfo::getState)
        .anyMatch(MigrationState.FUTURE_SUCCESS::equals)) {
      throw new FlywayException("a newer Umpire wrote it, so run that version or a later one");
    }
    return applied;
  }
}
