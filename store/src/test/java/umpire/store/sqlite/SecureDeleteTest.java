package umpire.store.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.TestWrites.createIdleListing;
import static umpire.store.TestWrites.createWrite;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.store.Database;
import umpire.store.StoreFixture;

/** Text that was deleted before an erasure must not remain on SQLite's freelist pages. */
class SecureDeleteTest extends StoreFixture {
  private static final String MARKER = "private";
  private static final int GUEST_COUNT = 200;

  @Override
  protected Database createDatabase() {
    return Database.inFolder(directory);
  }

  @Test
  void prunedChatIsOverwritten() throws IOException {
    for (int room = 0; room < 100; room++) {
      var sideWrites = new ArrayList<SideWrite>();
      sideWrites.add(createIdleListing("code" + room, 1));
      for (int position = 0; position < 10; position++) {
        sideWrites.add(new SideWrite.ChatMessage(position, 0, "ada", MARKER + "x".repeat(150), 0));
      }
      commit(createWrite("room" + room, 0, 10, sideWrites.toArray(SideWrite[]::new)));
    }
    assertThat(countMarkersInFile()).isPositive();

    prune(2);
    store.identities().eraseGuest("ada").join();

    assertThat(countMarkersInFile()).isZero();
  }

  @Test
  void namesBeforeARenameAreOverwritten() throws IOException {
    runForEachGuest(index ->
        store
            .guests()
            .addGuest(new Guest("g" + index, MARKER + "😀".repeat(17)), "hash" + index, 0));
    assertThat(countMarkersInFile()).isPositive();

    runForEachGuest(index -> store.identities().renameGuest(new Guest("g" + index, "A")));
    runForEachGuest(index -> store.identities().eraseGuest("g" + index));

    assertThat(countMarkersInFile()).isZero();
  }

  @Test
  void migrationFromFormat1OverwritesTheFreePages() throws IOException, SQLException {
    closeStore();
    Files.delete(directory.resolve("umpire.db"));
    String url = "jdbc:sqlite:" + directory.resolve("umpire.db");
    Flyway.configure()
        .dataSource(url, "", "")
        .placeholders(Map.of("bytes", "BLOB", "rowKey", "INTEGER"))
        .locations("classpath:umpire/store/migrations")
        .target("1")
        .validateOnMigrate(false)
        .load()
        .migrate();
    try (Connection connection = DriverManager.getConnection(url)) {
      connection
          .createStatement()
          .executeUpdate(
              """
              PRAGMA secure_delete = fast;
              WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
              INSERT INTO chat SELECT 'room', i, 0, 'ada', '%s' || hex(zeroblob(80)) FROM n;
              DELETE FROM chat
              """
                  .formatted(MARKER));
    }
    assertThat(Files.readString(directory.resolve("umpire.db"), ISO_8859_1)).contains(MARKER);

    openStore();
    assertThat(countMarkersInFile()).isZero();
  }

  private static void runForEachGuest(IntFunction<CompletableFuture<Guest>> action) {
    IntStream.range(0, GUEST_COUNT).mapToObj(action).toList().forEach(CompletableFuture::join);
  }

  /** Closes the store meanwhile, which moves the write-ahead log into the database file. */
  private long countMarkersInFile() throws IOException {
    closeStore();
    String content = Files.readString(directory.resolve("umpire.db"), ISO_8859_1);
    openStore();
    return Pattern.compile(MARKER).matcher(content).results().count();
  }
}
