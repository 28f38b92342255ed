package umpire.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Optional;
import umpire.api.Require;
import umpire.store.driver.DatabaseDriver;
import umpire.store.jdbc.DatabaseException;
import umpire.store.sqlite.BackupRestorer;
import umpire.store.sqlite.DataDirectory;
import umpire.store.sqlite.SqliteDriver;

/**
 * Copies a consistent snapshot of a SQLite store, whether or not a server is using it, and restores
 * one.
 */
public final class Backup {
  private Backup() {}

  /**
   * Creates {@code target}, readable only by its owner. The name appears only when the copy is
   * complete and on disk.
   *
   * @throws IllegalArgumentException if {@code database} is not SQLite, or {@code target} exists or
   *     has no parent directory
   * @throws StoreException if the store can't be read, or the copy can't be written
   */
  public static void write(Database database, Path target) {
    DatabaseDriver driver = database.getDriver();
    Require.that(
        driver instanceof SqliteDriver,
        "backup copies only SQLite; back up PostgreSQL with its own tool: pg_dump --format=custom"
            + " --file=FILE NAME");
    try {
      driver.requireReadable();
      writeAtomically(driver, target);
    } catch (DatabaseException e) {
      throw new StoreException(e);
    } catch (FileAlreadyExistsException e) {
      throw new IllegalArgumentException(describeExistingTarget(target), e);
    } catch (IOException e) {
      throw new StoreException("can't write " + target + ": " + DataDirectory.describeError(e), e);
    } catch (SQLException e) {
      throw new StoreException("can't copy the store to " + target + ": " + e.getMessage(), e);
    }
  }

  /**
   * Checks {@code backup}, and makes it the store in {@code dataDirectory}, which no server may be
   * using.
   *
   * @return the directory that now holds the previous store, if there was one
   * @throws IllegalArgumentException if {@code backup} is not a readable file, or is a live
   *     database
   * @throws StoreException if {@code backup} is damaged, or can't be put in place
   */
  public static Optional<Path> restore(Path backup, Path dataDirectory) {
    Require.that(Files.exists(backup), backup + " does not exist");
    Require.that(
        Files.isRegularFile(backup) && Files.isReadable(backup),
        backup + " is not a readable file");
    Require.that(
        Path.of(backup + "-wal").toFile().length() == 0,
        backup
            + " has a -wal file, which holds its latest moves; make a backup of it with umpire"
            + " backup");
    try {
      return BackupRestorer.restore(backup, dataDirectory);
    } catch (DatabaseException e) {
      throw new StoreException(e);
    }
  }

  private static void writeAtomically(DatabaseDriver driver, Path target)
      throws IOException, SQLException {
    Require.that(
        !Files.isDirectory(target), target + " is a directory; give the name of a new file");
    Require.that(!Files.exists(target, NOFOLLOW_LINKS), describeExistingTarget(target));
    Path directory = requireNonNull(target.toAbsolutePath().getParent());
    Require.that(Files.isDirectory(directory), "there is no directory " + directory);
    Path temporaryFile = Files.createTempFile(directory, ".umpire-backup-", ".partial");
    Path rollbackJournal = Path.of(temporaryFile + "-journal");
    temporaryFile.toFile().deleteOnExit();
    rollbackJournal.toFile().deleteOnExit();
    try {
      copyDatabase(driver, temporaryFile);
      DataDirectory.syncToDisk(temporaryFile);
      Files.move(temporaryFile, target);
      DataDirectory.syncToDisk(directory);
    } finally {
      Files.deleteIfExists(temporaryFile);
      Files.deleteIfExists(rollbackJournal);
    }
  }

  private static void copyDatabase(DatabaseDriver driver, Path file) throws SQLException {
    try (Connection connection = driver.openToolConnection();
        PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
      vacuum.setString(1, file.toString());
      vacuum.execute();
    }
  }

  private static String describeExistingTarget(Path target) {
    return target + " exists, and a backup never replaces a file; give a new name";
  }
}
