package umpire.cli.fuzz;

import java.net.URI;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import umpire.api.Lists;
import umpire.cli.harness.GameSetup;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDiscovery;
import umpire.games.relay.Relay;

/** Sends generated commands, valid and mutated, to rooms of every game. */
final class Fuzzer {
  /** The deadlines are short, so that commands arrive in every phase and race with timeouts. */
  private static final List<GameSetup> SETUPS =
      List.of(
          new GameSetup("arena-duel", 3, "{'countdownMs':100,'pauseMs':30,'roundMs':500}"),
          new GameSetup("number-guess", 3, "{'max':20,'turnSeconds':5}"),
          new GameSetup("link-fight", 3, "{}"),
          new GameSetup("resistance", 6, "{'roles':['commander','bodyguard']}"),
          new GameSetup(GameSetup.WORLD_GAME_ID, 3, "{}"),
          new GameSetup("relay", 3, "{}"));

  private Fuzzer() {}

  /** The server needs {@code --relay} and a high {@code --rate-scale}. */
  static FuzzReport run(URI server, int commandCount, int roomsPerGame, long seed) {
    var catalog = new GameCatalog(Lists.plus(GameDiscovery.discoverGames(), new Relay()));
    var report = new FuzzReport();
    var random = new SplittableRandom(seed);
    int roomCount = roomsPerGame * SETUPS.size();
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < roomCount; i++) {
        GameSetup setup = SETUPS.get(i % SETUPS.size());
        var fuzzer = new RoomFuzzer(server, catalog, setup, report, random.split()::nextLong);
        int roomCommandCount = (commandCount + i) / roomCount;
        executor.execute(() -> fuzzer.sendCommands(roomCommandCount));
      }
    }
    return report;
  }
}
