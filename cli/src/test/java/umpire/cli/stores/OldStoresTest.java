package umpire.cli.stores;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.TranscriptVerifier;
import umpire.server.Umpire;
import umpire.server.upgrade.UpgradeReport;
import umpire.store.Database;
import umpire.store.LedgerAuditor;
import umpire.testkit.network.TestClient;

/** Opens each checked-in store. With {@code -Dstore.make=NAME}, a new one is written first. */
@Timeout(300)
class OldStoresTest {
  private static final Path STORES_DIRECTORY = Path.of("src/test/stores");
  private static final long STARTING_COINS = 100_000;

  @BeforeAll
  static void writeRequestedStore(@TempDir Path tempDirectory) throws IOException {
    String name = System.getProperty("store.make");
    if (name != null) {
      SampleStoreWriter.write(STORES_DIRECTORY.resolve(name), tempDirectory);
    }
  }

  static List<Path> listStores() throws IOException {
    try (Stream<Path> files = Files.list(STORES_DIRECTORY)) {
      return files.filter(Files::isDirectory).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("listStores")
  void liveMatchesResumeFinishedOnesVerifyAndTheLedgerBalances(Path store, @TempDir Path directory)
      throws IOException {
    List<SampleRoom> rooms = extractStore(store, directory);
    assertThat(rooms).filteredOn(room -> !room.over()).hasSameSizeAs(GameSetup.ALL);

    try (Umpire server = SampleRoom.configureServer(directory).start()) {
      assertThat(Lists.map(rooms, room -> room.fetchCurrentState(server))).isEqualTo(rooms);
      // Concurrently, so that no match reaches its deadline while another is being played.
      Lists.map(
              rooms,
              room ->
                  CompletableFuture.runAsync(
                      () -> finishAndVerify(server, room), Thread::startVirtualThread))
          .forEach(CompletableFuture::join);
      assertThat(rooms.getFirst().fetchFrame(server, 0).at("/chat/0/text").asString())
          .endsWith("🎲");
      assertThat(
              new TestClient(server.url())
                  .get("api/games/arena-duel/leaderboard")
                  .getField("/players/0/rating"))
          .isEqualTo("1516");
    }
    var duels = new ArrayList<LedgerAuditor.AuditRecord>();
    assertThat(LedgerAuditor.audit(Database.inFolder(directory), duels::add).faults()).isEmpty();
    assertThat(duels).hasSize(2);
  }

  @ParameterizedTest
  @MethodSource("listStores")
  void upgradeCheckChangesNothingAndFindsThatEveryMatchContinues(
      Path store, @TempDir Path directory) throws IOException {
    extractStore(store, directory);
    Database database = Database.inFolder(directory);
    byte[] before = Files.readAllBytes(directory.resolve("umpire.db"));
    UpgradeReport report = UpgradeReport.inspectStore(database, GameSetup.CATALOG);

    assertThat(report.getRoomsBySuspension()).isEmpty();
    assertThat(report.getCountsByProfileError()).isEmpty();
    assertThat(report.getCountsByRoute().keySet())
        .extracting(UpgradeReport.Route::game)
        .containsExactlyInAnyOrderElementsOf(Lists.map(GameSetup.ALL, GameSetup::gameId));
    assertThat(directory.resolve("umpire.db")).hasBinaryContent(before);
  }

  /**
   * Every room is marked as idle, so that start-up loads none. Only version 2 of Duel Arena is
   * independent of its manifests.
   */
  @Test
  void idleMatchesOfFormat1AreCheckpointedWithoutBeingOpened(@TempDir Path directory)
      throws IOException, SQLException {
    extractStore(STORES_DIRECTORY.resolve("0.1.0"), directory);
    try (Connection connection =
        DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("umpire.db"))) {
      connection.createStatement().executeUpdate("UPDATE room SET live = FALSE");
    }

    Supplier<UpgradeReport> inspectStore =
        () -> UpgradeReport.inspectStore(Database.inFolder(directory), GameSetup.CATALOG);
    assertThat(inspectStore.get().getFormat1MatchCount()).isPositive();

    try (var _ = SampleRoom.configureServer(directory).start()) {
      Waits.waitUntil(
          () -> "every match to be stored in format 2",
          () -> inspectStore.get().getFormat1MatchCount() == 0);
    }
    assertThat(inspectStore.get().getCountsByRoute())
        .containsEntry(new UpgradeReport.Route("duel-arena", 2, 2), 2L);
  }

  /** Copies the database of {@code store} to {@code directory}, and returns its rooms. */
  static List<SampleRoom> extractStore(Path store, Path directory) throws IOException {
    Path archive = store.resolve(SampleStoreWriter.DATABASE_FILE);
    try (var input = new GZIPInputStream(Files.newInputStream(archive))) {
      Files.copy(input, directory.resolve("umpire.db"));
    }
    return Lists.map(
        Files.readAllLines(store.resolve(SampleStoreWriter.ROOMS_FILE)),
        line -> JsonMapper.shared().readValue(line, SampleRoom.class));
  }

  private static void finishAndVerify(Umpire server, SampleRoom room) {
    SampleRoom finished = room.over() ? room : room.playToEnd(server, new Random(1)::nextLong);
    if (finished.isWorld()) {
      assertThat(finished.fetchFrame(server, 0).at("/match/view/me/inventory/0/quantity").asLong())
          .isEqualTo(STARTING_COINS + SampleStoreWriter.STAKED_COINS);
    } else {
      verifyReplayAndTranscript(server, finished);
    }
  }

  private static void verifyReplayAndTranscript(Umpire server, SampleRoom room) {
    TestClient player = room.createClient(server, 0);
    JsonNode frame = room.fetchFrame(server, 0);
    String matchPath = "api/matches/" + frame.at("/room/matchId").asString();
    JsonNode replay = player.get(matchPath + "/replay").requireSuccess().getJson().path("frames");
    String json = player.get(matchPath + "/transcript").requireSuccess().getText();
    Transcript transcript = JsonCodec.of(Transcript.class).read(new RawJson(json));

    TranscriptVerifier.verify(GameSetup.CATALOG, transcript);
    assertThat(transcript.hash()).contains(room.hash());
    assertThat(transcript.outcome())
        .isNotIn(Outcome.RULES_ERROR, Outcome.RULES_CHANGED, Outcome.ABANDONED);
    assertThat(replay).hasSizeGreaterThan(1);
    assertThat(replay.get(replay.size() - 1).path("view")).isEqualTo(frame.at("/match/view"));
  }
}
