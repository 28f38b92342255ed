package umpire.cli.stores;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;
import umpire.cli.harness.Waits;
import umpire.server.Umpire;
import umpire.store.Backup;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

/** Writes a small store with a finished and a live match of each game, and every kind of row. */
final class SampleStoreWriter {
  static final String DATABASE_FILE = "umpire.db.gz";
  static final String ROOMS_FILE = "rooms.jsonl";
  static final int STAKED_COINS = 1000;

  private final Umpire server;
  private final Chance chance = new Random(1)::nextLong;

  private SampleStoreWriter(Umpire server) {
    this.server = server;
  }

  /** Throws {@link FileAlreadyExistsException} if {@code outputDirectory} exists. */
  static void write(Path outputDirectory, Path tempDirectory) throws IOException {
    if (Files.exists(outputDirectory)) {
      throw new FileAlreadyExistsException(
          outputDirectory.toString(),
          null,
          "a checked-in store must never be overwritten; give -Dstore.make a new name");
    }
    var rooms = new ArrayList<SampleRoom>();
    try (Umpire server = SampleRoom.configureServer(tempDirectory).start()) {
      var writer = new SampleStoreWriter(server);
      for (GameSetup setup : GameSetup.ALL) {
        rooms.add(writer.startMatch(setup).playToEnd(server, writer.chance));
      }
      rooms.add(writer.playQuickMatch());
    }
    // A restart moves those entries to the journal table, and the following ones stay in the log.
    try (Umpire server = SampleRoom.configureServer(tempDirectory).start()) {
      var writer = new SampleStoreWriter(server);
      for (GameSetup setup : GameSetup.ALL) {
        rooms.add(writer.startMatch(setup));
        writer.forceSnapshot(rooms.getLast());
      }
      rooms.replaceAll(room -> room.fetchCurrentState(server));
    }
    Path backup = tempDirectory.resolve("backup.db");
    Backup.write(Database.inFolder(tempDirectory), backup);
    Files.createDirectories(outputDirectory);
    try (var output =
        new GZIPOutputStream(Files.newOutputStream(outputDirectory.resolve(DATABASE_FILE)))) {
      Files.copy(backup, output);
    }
    Files.write(
        outputDirectory.resolve(ROOMS_FILE),
        Lists.map(rooms, JsonMapper.shared()::writeValueAsString));
  }

  private SampleRoom startMatch(GameSetup setup) {
    List<TestClient> players = createGuests(setup.playerCount());
    Optional<String> firstMove = Commands.chooseFirstMove(setup.getGame(), chance);
    TestClient host = players.getFirst();
    TestResponse created = host.post("api/rooms", setup.formatCreateRequest(firstMove));
    SampleRoom sample = toSampleRoom(setup.gameId(), created, players);
    host.sendCommand(sample.room(), "'type':'chat','text':'İyi şanslar 🎲'").requireSuccess();
    if (firstMove.isEmpty()) {
      players.forEach(
          player -> player.sendCommand(sample.room(), "'type':'join'").requireSuccess());
    }
    if (setup.requiresStartCommand()) {
      host.sendCommand(sample.room(), "'type':'start'").requireSuccess();
    }
    if (setup.isWorld()) {
      startStakedDuel(sample);
    } else if (firstMove.isEmpty()) {
      sample.playBotMove(server, chance);
    }
    return sample;
  }

  private void startStakedDuel(SampleRoom world) {
    world.playMove(server, 0, "{'type':'challenge','seat':2}");
    world.playMove(server, 1, "{'type':'respond','seat':1,'accept':true}");
    String stake = "{'type':'stake','slot':0,'quantity':" + STAKED_COINS + "}";
    String accept = "{'type':'accept','terms':%d}";
    for (String move :
        List.of(accept.formatted(1), stake, accept.formatted(4), accept.formatted(5))) {
      world.playMove(server, 0, move);
      world.playMove(server, 1, move);
    }
    Waits.waitUntil(
        () -> "the fight to start",
        () ->
            world.fetchFrame(server, 0).at("/match/view/duel/state").asString().equals("FIGHTING"));
  }

  /** Writes enough entries to cause a snapshot, which contains the state of the match. */
  private void forceSnapshot(SampleRoom sample) {
    TestClient host = sample.createClient(server, 0);
    for (int i = 0; i < 250; i++) {
      host.sendCommand(sample.room(), "'type':'configure','locked':" + (i % 2 == 0))
          .requireSuccess();
    }
  }

  private SampleRoom playQuickMatch() {
    List<TestClient> players = createGuests(2);
    var responses =
        Lists.map(players, player -> player.send("POST", "api/games/arena-duel/queue", ""));
    SampleRoom sample = toSampleRoom("arena-duel", responses.getFirst().join(), players);
    // The result is rated only if both have moved.
    for (TestClient player : players) {
      Waits.waitUntil(() -> "the first round", () -> pickIfAwaited(player, sample.room()));
    }
    players.getLast().sendCommand(sample.room(), "'type':'leave'").requireSuccess();
    return sample;
  }

  private static boolean pickIfAwaited(TestClient player, String roomId) {
    JsonNode match = player.getRoom(roomId).getJson().path("match");
    return match.path("yourMove").asBoolean()
        && player
                .sendCommand(
                    roomId, Commands.formatMove(match, "{'type':'pick','action':'attack'}"))
                .getStatus()
            == 200;
  }

  private List<TestClient> createGuests(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> new TestClient(server.url()).createGuest("Player " + i))
        .toList();
  }

  private static SampleRoom toSampleRoom(
      String gameId, TestResponse created, List<TestClient> players) {
    String roomId = created.requireSuccess().getField("/room/id");
    List<String> tokens = Lists.map(players, player -> player.getGuest().token());
    return new SampleRoom(gameId, roomId, tokens, false, 0, "");
  }
}
