package umpire.cli.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.cli.game.GameLoader;
import umpire.engine.match.GameCatalog;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.server.auth.Tokens;
import umpire.testkit.playground.Playground;

/** A server with the playground, which restarts on the same port when a game jar is rebuilt. */
public final class DevServer implements AutoCloseable {
  private record JarStamp(long lastModified, long size) {}

  private static final long POLL_INTERVAL_MS = 300;

  private final GameLoader loader;
  private final Function<List<Game<?, ?, ?, ?>>, UmpireBuilder> builderFactory;
  private final Playground playground = new Playground();
  private final String playgroundToken = Tokens.generateSecret();
  private List<JarStamp> loadedStamps;
  private Umpire server;

  /**
   * Starts the server.
   *
   * @param builderFactory configures a server for the given games, at each start
   */
  public DevServer(
      GameLoader loader, Function<List<Game<?, ?, ?, ?>>, UmpireBuilder> builderFactory)
      throws IOException {
    this.loader = loader;
    this.builderFactory = builderFactory;
    loadedStamps = readStamps();
    server = createBuilder(loader.loadGames()).start();
  }

  public synchronized Umpire getServer() {
    return server;
  }

  /** The token is in the fragment, which a browser sends to no proxy. It survives each reload. */
  public String getPlaygroundUrl() {
    return getServer().url() + "playground#token=" + playgroundToken;
  }

  /** Never returns. A jar is reloaded once it has changed and then stayed the same for one poll. */
  public void watchJars() throws IOException, InterruptedException {
    List<JarStamp> previousStamps = loadedStamps;
    while (true) {
      Thread.sleep(POLL_INTERVAL_MS);
      List<JarStamp> stamps = readStamps();
      if (stamps.equals(previousStamps)
          && !stamps.equals(loadedStamps)
          && loader.jars().stream().allMatch(Files::exists)) {
        loadedStamps = stamps;
        reloadGames();
      }
      previousStamps = stamps;
    }
  }

  @Override
  public synchronized void close() {
    server.close();
  }

  private synchronized void reloadGames() throws IOException {
    List<Game<?, ?, ?, ?>> games;
    try {
      games = loader.loadGames();
      new GameCatalog(games); // Validates the games while the old server is still running.
    } catch (IOException | RuntimeException | LinkageError e) {
      System.out.println("Kept the previous games: " + e.getMessage());
      return;
    }
    int port = server.url().getPort();
    server.close();
    server = createBuilder(games).port(port).start();
    System.out.println("Loaded the rebuilt games");
  }

  private UmpireBuilder createBuilder(List<Game<?, ?, ?, ?>> games) {
    playground.load(GameLoader.selectHighestVersions(games));

    return builderFactory.apply(games).playground(playground::answer, playgroundToken);
  }

  private List<JarStamp> readStamps() {
    return Lists.map(
        loader.jars(), jar -> new JarStamp(jar.toFile().lastModified(), jar.toFile().length()));
  }
}
