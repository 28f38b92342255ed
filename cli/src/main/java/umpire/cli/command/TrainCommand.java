package umpire.cli.command;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import umpire.cli.load.LoadGenerator;
import umpire.cli.log.LogProvider;
import umpire.cli.option.ServeOptions;
import umpire.cli.serve.StartupBanner;
import umpire.cli.serve.StartupWatchdog;
import umpire.engine.match.GameDefinition;
import umpire.server.Umpire;
import umpire.testkit.network.TestClient;

/**
 * The training run of {@code deploy/create-aot-cache}. The JVM caches the classes that this run
 * uses, so it takes the common paths of the server and of the other commands once each.
 */
@Command(name = "train", hidden = true)
final class TrainCommand implements Callable<Integer> {
  private static final String DUEL = "arena-duel";
  private static final String FAST_DUEL_OPTIONS = "{\"countdownMs\":0,\"pauseMs\":0}";

  @Parameters(paramLabel = "DIR", description = "A directory for temporary files.")
  Path parentDirectory = Path.of("");

  @Override
  public Integer call() throws IOException {
    Path directory = Files.createTempDirectory(parentDirectory, "training");
    Path transcript = directory.resolve("transcript.json");
    String dataOption = "--data=" + directory.resolve("data");
    ServeOptions options =
        CommandLine.populateCommand(new ServeOptions(), "--port=0", "--admin-port=0", dataOption);
    LogProvider.configureForServer(false);

    try (Umpire server = startServer(options)) {
      var duel = new GameDefinition(options.toLoader().loadGame(DUEL));
      Files.writeString(transcript, playMatch(server.url(), duel));
      startLiveMatch(server.url());
    }
    try (Umpire server = startServer(options)) {
      var client = new TestClient(server.url());
      for (String path : List.of("health", "", "api/games")) {
        client.get(path).requireSuccess();
      }
    }
    runCommand("--help");
    runCommand("verify", transcript.toString());
    runCommand("audit", dataOption);
    runCommand("simulate", DUEL, "--matches=1");
    return 0;
  }

  private static Umpire startServer(ServeOptions options) throws IOException {
    Umpire server =
        StartupWatchdog.watch(() -> options.createBuilder(options.toLoader().loadGames()).start());
    StartupBanner.print(server);
    return server;
  }

  /** Plays a match over WebSockets, and returns its transcript. */
  private static String playMatch(URI serverUrl, GameDefinition game) {
    String roomId = new LoadGenerator(serverUrl, game, FAST_DUEL_OPTIONS, false).playSingleMatch();
    var client = new TestClient(serverUrl);
    String matchId = client.getRoom(roomId).requireSuccess().getField("/room/matchId");
    return client.get("api/matches/" + matchId + "/transcript").requireSuccess().getText();
  }

  /** Leaves a match for the next server to recover. */
  private static void startLiveMatch(URI serverUrl) {
    var client = new TestClient(serverUrl);
    String roomId = client.createGuest("Host").createRoom(DUEL, "{}");
    client.createGuest("Guest").sendCommand(roomId, "'type':'join'").requireSuccess();
  }

  private static void runCommand(String... arguments) throws IOException {
    int exitCode = UmpireCommand.createCommandLine(arguments).execute(arguments);
    if (exitCode != 0) {
      throw new IOException("umpire " + String.join(" ", arguments) + " exited with " + exitCode);
    }
  }
}
