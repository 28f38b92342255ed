package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static umpire.server.ServerTestBase.waitUntil;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Context;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.match.GameCatalog;
import umpire.store.Database;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestSocket;

/** An embedded game has no budget checks, so a call that ignores interrupts cannot be stopped. */
@Timeout(120)
class BlockedCallTest {
  private record BlockingGame(Semaphore release) implements SimpleGame<Integer, Boolean, Integer> {
    @Override
    public Manifest manifest() {
      return Manifest.fixed("blocking", "Blocking", 1, 1);
    }

    @Override
    public Integer start(int seats, Context context) {
      return 0;
    }

    @Override
    public Step<Integer> move(Integer state, int seat, Boolean move, Context context) {
      release.acquireUninterruptibly();
      return Step.next(state);
    }

    @Override
    public Integer view(Integer state, Viewer viewer) {
      return state;
    }

    @Override
    public Status status(Integer state) {
      return Status.playing(0);
    }

    @Override
    public boolean awaits(int seat, Integer view) {
      return true;
    }
  }

  private final BlockingGame game = new BlockingGame(new Semaphore(0));

  @TempDir Path directory;

  @Test
  void blockedCallIsStoredAndFailsHealthUntilItReturnsAndEndsItsMatch() throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "/health needs a second loop");
    try (Umpire umpire =
        Umpire.builder().game(game).port(0).database(Database.inFolder(directory)).start()) {
      TestClient ada = new TestClient(umpire.url()).createGuest("Ada");
      TestSocket socket = ada.connect(ada.createRoom("blocking", "{}"));
      long turn = socket.sendCommand("'type':'start'").at("/match/turn").asLong();

      try {
        socket.send("{'id':'m','type':'move','turn':" + turn + ",'move':true}");
        waitUntil(() -> !readBlockingCode().isEmpty());
        assertThat(readBlockingCode())
            .isEqualTo(new GameCatalog(List.of(game)).computeFingerprint());
        for (int index = 0; index < Runtime.getRuntime().availableProcessors(); index++) {
          waitUntil(() -> requestHealth(umpire).startsWith("HTTP/1.1 503"));
        }
      } finally {
        game.release.release();
      }

      socket.waitUntil("/match/outcome/reason", Outcome.RULES_ERROR.reason());
      waitUntil(() -> readBlockingCode().isEmpty());
      waitUntil(() -> requestHealth(umpire).startsWith("HTTP/1.1 200"));
    }
  }

  /** Opens a new connection, because a pooled one may be on the blocked loop. */
  private static String requestHealth(Umpire umpire) {
    try (var client = new RawClient(umpire.url())) {
      return client.writeText("GET /health HTTP/1.1\r\nHost: x\r\n\r\n").readResponseHead();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String readBlockingCode() {
    try (var database =
            DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("umpire.db"));
        var query = database.prepareStatement("SELECT blocking_code FROM room");
        var rows = query.executeQuery()) {
      assertThat(rows.next()).isTrue();
      return rows.getString(1);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
