package umpire.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.store.sqlite.BackupRestorer;

/** What a start and a restore do with a file that is not a whole store. */
class DamagedStoreTest extends StoreFixture {
  enum Damage {
    EMPTY,
    TRUNCATED,
    TRUNCATED_IN_LAST_PAGE,
    TEXT,
    FOREIGN_DATABASE
  }

  @TempDir Path otherDirectory;

  @Override
  protected Database createDatabase() {
    return Database.inFolder(directory);
  }

  @ParameterizedTest
  @EnumSource(Damage.class)
  void damagedFileIsNeitherOpenedNorRestoredNorChanged(Damage damage) throws Exception {
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA")));
    Path file = otherDirectory.resolve("umpire.db");
    writeDamagedFile(file, damage);
    byte[] expectedBytes = Files.readAllBytes(file);
    store.close();

    assertThatThrownBy(() -> new SqlStore(Database.inFolder(otherDirectory)))
        .hasMessageStartingWith("can't open the store " + file)
        .hasMessageNotContaining("\n");
    assertThatThrownBy(() -> Backup.restore(file, directory))
        .hasMessageStartingWith("nothing was restored, because " + file);
    assertThatThrownBy(
            () -> Backup.write(Database.inFolder(otherDirectory), directory.resolve("copy.db")))
        .hasMessageContaining("the store " + file);

    assertThat(file).hasBinaryContent(expectedBytes);
    store = new SqlStore(database);
    assertThat(loadRoom("a").entries().decode()).isEqualTo(createEntries(0, 3));
  }

  @Test
  void backupWithADamagedPageIsNotRestored() throws IOException {
    Path backup = otherDirectory.resolve("monday.db");
    Backup.write(database, backup);
    byte[] bytes = Files.readAllBytes(backup);
    Arrays.fill(bytes, 4 * 4096, 5 * 4096, (byte) 7);
    Files.write(backup, bytes);

    assertThatThrownBy(() -> Backup.restore(backup, otherDirectory.resolve("data")))
        .hasMessageStartingWith("nothing was restored");
    assertThat(otherDirectory.resolve("data").toFile().list()).containsExactly("umpire.lock");
  }

  @ParameterizedTest
  @CsvSource({
    "umpire.db-wal, the file is missing",
    "umpire.db.restoring, a restore was interrupted"
  })
  void remainsOfAStoreStartNoNewOneUntilABackupIsRestored(String fileName, String expectedCause)
      throws IOException {
    Path backup = otherDirectory.resolve("monday.db");
    Backup.write(database, backup);
    Path dataDirectory = Files.createDirectory(otherDirectory.resolve("data"));
    Files.writeString(dataDirectory.resolve(fileName), "remains");

    assertThatThrownBy(() -> new SqlStore(Database.inFolder(dataDirectory)))
        .hasMessageContaining(expectedCause);
    Backup.restore(backup, dataDirectory);
    new SqlStore(Database.inFolder(dataDirectory)).close();
  }

  /** Reading from a named pipe blocks the restore while it copies. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void restoreIsMarkedFromItsStartAndARefusedOneKeepsTheMarkOfAnInterruptedOne() throws Exception {
    Path pipe = otherDirectory.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Path dataDirectory = otherDirectory.resolve("data");
    Path marker = dataDirectory.resolve("umpire.db.restoring");

    var restore = CompletableFuture.runAsync(() -> BackupRestorer.restore(pipe, dataDirectory));
    try (var _ = Files.newOutputStream(pipe)) {
      assertThat(marker).exists();
    }
    assertThatThrownBy(restore::join).hasMessageContaining("the file is empty");
    assertThat(marker).doesNotExist();

    Files.createFile(marker);
    Path text = Files.writeString(otherDirectory.resolve("text"), "text");
    assertThatThrownBy(() -> Backup.restore(text, dataDirectory))
        .hasMessageStartingWith("nothing was restored");
    assertThat(marker).exists();
  }

  @Test
  void restoreWaitsForTheServerToStopAndKeepsThePreviousStore() {
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA")));
    Path backup = otherDirectory.resolve("monday.db");
    Backup.write(database, backup);
    commit(createWrite("a", 3, 5));
    assertThatThrownBy(() -> Backup.restore(backup, directory))
        .hasMessageContaining("another server");
    assertThatThrownBy(() -> Backup.restore(directory.resolve("umpire.db"), otherDirectory))
        .hasMessageContaining("has a -wal file");
    store.close();

    Path previousDirectory = Backup.restore(backup, directory).orElseThrow();

    store = new SqlStore(database);
    assertThat(loadRoom("a").nextPosition()).isEqualTo(3);
    try (var previous = new SqlStore(Database.inFolder(previousDirectory))) {
      assertThat(previous.rooms().loadRoom("a").join().orElseThrow().nextPosition()).isEqualTo(5);
    }
  }

  @Test
  void writerFlushesTheDrivesCache() throws SQLException {
    try (var connection = getDriver().openWriterConnection()) {
      assertThat(connection.createStatement().executeQuery("PRAGMA fullfsync").getInt(1)).isOne();
    }
  }

  private void writeDamagedFile(Path file, Damage damage) throws IOException, SQLException {
    switch (damage) {
      case EMPTY -> Files.createFile(file);
      case TEXT -> Files.writeString(file, "<html>Access denied</html>".repeat(100));
      case TRUNCATED, TRUNCATED_IN_LAST_PAGE -> {
        int lostBytes = damage == Damage.TRUNCATED ? 4096 : 20;
        Backup.write(database, file);
        Files.write(
            file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - lostBytes));
      }
      case FOREIGN_DATABASE -> {
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
          connection.createStatement().execute("CREATE TABLE recipe (name TEXT)");
        }
      }
    }
  }
}
