package umpire.cli.stores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleStoreWriterTest {
  @Test
  void anExistingStoreIsNotOverwritten(@TempDir Path store, @TempDir Path tempDirectory)
      throws IOException {
    Path database = Files.writeString(store.resolve(SampleStoreWriter.DATABASE_FILE), "released");

    assertThatThrownBy(() -> SampleStoreWriter.write(store, tempDirectory))
        .isInstanceOf(FileAlreadyExistsException.class)
        .hasMessageContainingAll(store.toString(), "-Dstore.make");
    assertThat(database).hasContent("released");
  }
}
