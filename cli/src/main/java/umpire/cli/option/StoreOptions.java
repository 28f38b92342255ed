package umpire.cli.option;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Option;
import umpire.api.Require;
import umpire.store.Database;

/** The options that select the database. */
public final class StoreOptions {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The directory of the SQLite store. Default: umpire-data.")
  Path dataDirectory = Path.of("umpire-data");

  @Option(
      names = "--db",
      paramLabel = "URL",
      description =
          "Use PostgreSQL: jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD. The value"
              + " memory persists nothing, for tests and benchmarks.")
  Optional<String> databaseUrl = Optional.empty();

  /** Returns empty if {@code --db} is set. */
  public Optional<Path> findDataDirectory() {
    return databaseUrl.isEmpty() ? Optional.of(dataDirectory) : Optional.empty();
  }

  public Database toDatabase() {
    if (databaseUrl.isEmpty()) {
      return Database.inFolder(dataDirectory);
    }
    String url = databaseUrl.get().strip();
    if (url.equalsIgnoreCase("memory")) {
      return Database.inMemory();
    }
    Require.that(
        url.toLowerCase(Locale.ROOT).matches("(?s)(jdbc:)?postgres.*"),
        "--db must be a PostgreSQL URL or the value memory; for SQLite, use --data DIR");
    return Database.postgres(url);
  }
}
