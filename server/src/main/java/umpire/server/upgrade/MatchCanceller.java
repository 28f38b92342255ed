package umpire.server.upgrade;

import io.netty.util.concurrent.DefaultEventExecutor;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import umpire.engine.match.GameCatalog;
import umpire.engine.spi.EngineMetrics;
import umpire.server.http.NettyEventLoop;
import umpire.server.room.RoomClient;
import umpire.server.room.ShardManager;
import umpire.store.Database;
import umpire.store.SqlStore;
import umpire.store.StoreException;

/**
 * Ends suspended matches in a store that no server is using. It loads no other room, so no other
 * match's clock runs.
 */
public final class MatchCanceller {
  private MatchCanceller() {}

  /**
   * Ends each match of {@code roomIds} that is suspended under {@code catalog}, and refunds its
   * stakes.
   *
   * @return the number of matches that were ended
   * @throws IOException if the database is unusable, or a server is using it
   */
  public static int cancelMatches(Database database, GameCatalog catalog, List<String> roomIds)
      throws IOException {
    var executor = new DefaultEventExecutor(new DefaultThreadFactory("umpire", true));
    try (var store = openStore(database);
        var shards =
            new ShardManager(
                catalog,
                store,
                List.of(new NettyEventLoop(executor)),
                0,
                EngineMetrics.NONE,
                Optional.empty())) {
      shards.startWithoutRecovery();
      return new RoomClient(shards).cancelMatches(roomIds).join();
    } catch (CompletionException e) {
      throw new IOException("some matches could not be cancelled; run the command again", e);
    } finally {
      executor.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }

  private static SqlStore openStore(Database database) throws IOException {
    try {
      return new SqlStore(database);
    } catch (StoreException e) {
      throw new IOException(
          e.getMessage() + ". While a server runs, cancel matches on its admin page", e);
    }
  }
}
