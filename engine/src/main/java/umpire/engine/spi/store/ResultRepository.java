package umpire.engine.spi.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import umpire.engine.journal.SideWrite;

/** Reads the results that rooms have stored with {@link SideWrite.PlayerResult}. */
public interface ResultRepository {
  /** Lists the last {@code limit} results of {@code player}, by descending end time and then id. */
  CompletableFuture<List<StoredResult>> listResults(String player, int limit);
}
