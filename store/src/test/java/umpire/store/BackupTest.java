package umpire.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createEntries;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest extends StoreFixture {
  @TempDir Path backupDirectory;

  @Override
  protected Database createDatabase() {
    return Database.inFolder(directory);
  }

  @Test
  void backupIsOneOwnerOnlyFileWithEveryCommit() throws IOException {
    commit(createWrite("a", 0, 3, createLiveListing("AAAAA")));
    Path targetDirectory = Files.createDirectory(backupDirectory.resolve("yedek 'ü'?#%20"));

    Backup.write(database, targetDirectory.resolve("umpire.db"));

    assertThat(targetDirectory.toFile().list()).containsExactly("umpire.db");
    assertThat(Files.getPosixFilePermissions(targetDirectory.resolve("umpire.db")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    try (var restored = new SqlStore(Database.inFolder(targetDirectory))) {
      assertThat(restored.rooms().loadRoom("a").join().orElseThrow().entries().decode())
          .isEqualTo(createEntries(0, 3));
    }
  }

  @Test
  void invalidTargetOrDatabaseIsReportedAndNothingIsWritten() throws IOException {
    Path existingFile = Files.writeString(backupDirectory.resolve("old"), "original");
    Path target = backupDirectory.resolve("new");

    assertThatThrownBy(() -> Backup.write(database, existingFile))
        .hasMessageContaining("old exists");
    assertThatThrownBy(() -> Backup.write(database, backupDirectory))
        .hasMessageContaining("is a directory");
    assertThatThrownBy(() -> Backup.write(database, target.resolve("x")))
        .hasMessage("there is no directory " + target);
    assertThatThrownBy(() -> Backup.write(Database.inFolder(backupDirectory), target))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("there is no store to read");
    assertThatThrownBy(() -> Backup.write(Database.postgres("postgres://127.0.0.1/x"), target))
        .hasMessageContaining("pg_dump");
    assertThat(existingFile).hasContent("original");
    assertThat(backupDirectory.toFile().list()).containsExactly("old");
  }
}
