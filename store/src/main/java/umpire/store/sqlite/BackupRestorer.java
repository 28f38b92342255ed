package umpire.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;

/**
 * Checks a backup, and makes it the store of a data directory. It deletes nothing that was there.
 */
public final class BackupRestorer {
  private BackupRestorer() {}

  /**
   * Restores {@code backup}, which it leaves unchanged.
   *
   * @return the directory that now holds the previous store, if there was one
   * @throws DatabaseException if the backup is not a whole store, or a server is using {@code
   *     directory}
   */
  public static Optional<Path> restore(Path backup, Path directory) {
    try (Closeable _ = DataDirectory.lock(directory)) {
      Path marker = directory.resolve(DataDirectory.RESTORING_FILE);
      boolean wasInterrupted = Files.exists(marker);
      Files.write(marker, new byte[0], StandardOpenOption.CREATE);
      DataDirectory.syncToDisk(directory);
      Path copy;
      try {
        copy = copyAndCheck(backup, directory);
      } catch (IOException | DatabaseException e) {
        DataDirectory.deleteNewFile(directory);
        if (!wasInterrupted) {
          Files.delete(marker);
        }
        throw e;
      }
      Optional<Path> previousStore = moveStoreAside(directory);
      Files.move(copy, DataDirectory.getDatabaseFile(directory));
      DataDirectory.deleteNewFile(directory);
      DataDirectory.syncToDisk(directory);
      Files.delete(marker);
      DataDirectory.syncToDisk(directory);
      return previousStore;
    } catch (IOException e) {
      throw DataDirectory.createWriteError(directory, e);
    }
  }

  private static Path copyAndCheck(Path backup, Path directory) throws IOException {
    Path copy = DataDirectory.createNewFile(directory);
    try (OutputStream output = Files.newOutputStream(copy)) {
      Files.copy(backup, output);
    }
    requireIntact(copy, backup);
    DataDirectory.syncToDisk(copy);
    return copy;
  }

  private static void requireIntact(Path copy, Path backup) {
    SqliteDriver driver = SqliteDriver.createForFile(copy);
    try (var session = new SqlSession(driver::openToolConnection)) {
      Optional<String> defect = DataDirectory.findFileDefect(copy);
      if (defect.isPresent()) {
        throw new DatabaseException(defect.get());
      }
      String verdict =
          session.runTransaction(() ->
              session
                  .findRow("SELECT * FROM pragma_integrity_check LIMIT 1", row -> row.getString(1))
                  .orElseThrow());
      if (!verdict.equals("ok")) {
        throw new DatabaseException(verdict);
      }
      driver.requireReadable();
    } catch (DatabaseException e) {
      String cause = String.valueOf(e.getMessage()).replace(driver.toString(), backup.toString());
      throw new DatabaseException(
          "nothing was restored, because " + backup + " is not a whole backup: " + cause, e);
    }
  }

  private static Optional<Path> moveStoreAside(Path directory) throws IOException {
    List<Path> files =
        DataDirectory.DATABASE_SUFFIXES.stream()
            .map(suffix -> Path.of(DataDirectory.getDatabaseFile(directory) + suffix))
            .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    String time =
        DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT)
            .format(Instant.now().atOffset(ZoneOffset.UTC));
    Path target = Files.createTempDirectory(directory, "replaced-" + time + "-");
    for (Path file : files) {
      Files.move(file, target.resolve(file.getFileName()));
    }
    DataDirectory.syncToDisk(target);
    return Optional.of(target);
  }
}
