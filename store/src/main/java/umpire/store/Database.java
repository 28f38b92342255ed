package umpire.store;

import java.nio.file.Path;
import umpire.store.driver.DatabaseDriver;
import umpire.store.postgres.PostgresDriver;
import umpire.store.sqlite.SqliteDriver;

/** The location of a store. {@link #toString} contains no password. */
public final class Database {
  private final DatabaseDriver driver;

  Database(DatabaseDriver driver) {
    this.driver = driver;
  }

  /** SQLite in {@code directory}. A commit is on disk when it completes. */
  public static Database inFolder(Path directory) {
    return new Database(SqliteDriver.createInDirectory(directory));
  }

  /**
   * SQLite in memory, for tests and benchmarks. The data is lost when the store closes. It has no
   * read pool, so every read runs on the thread that commits.
   */
  public static Database inMemory() {
    return new Database(SqliteDriver.createInMemory());
  }

  /**
   * PostgreSQL 14 or newer, for the exclusive use of one server.
   *
   * @param url {@code jdbc:postgresql://HOST:PORT/NAME?user=…&password=…}, or {@code
   *     postgresql://USER:PASSWORD@HOST:PORT/NAME}
   * @throws IllegalArgumentException if {@code url} has neither form
   */
  public static Database postgres(String url) {
    return new Database(PostgresDriver.fromUrl(url));
  }

  /**
   * The same database for a node of a cluster. Nodes share it with each other, but not with a
   * standalone server.
   *
   * @throws IllegalArgumentException unless the database is PostgreSQL
   */
  public Database shared() {
    return new Database(driver.toShared());
  }

  DatabaseDriver getDriver() {
    return driver;
  }

  @Override
  public String toString() {
    return driver.toString();
  }
}
