package umpire.store.rating;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import umpire.api.Lists;
import umpire.engine.spi.store.ResultRepository;
import umpire.engine.spi.store.StoredResult;
import umpire.store.jdbc.StoreExecutor;

/** Players' results in a SQL database. */
public final class SqlResultRepository implements ResultRepository {
  private final StoreExecutor executor;

  public SqlResultRepository(StoreExecutor executor) {
    this.executor = executor;
  }

  @Override
  public CompletableFuture<List<StoredResult>> listResults(String player, int limit) {
    return executor.read(session ->
        Lists.map(
            new ResultTable(session).listBefore(player, Long.MAX_VALUE, "", limit),
            ResultTable.Row::result));
  }
}
