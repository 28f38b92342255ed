package umpire.store.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import umpire.api.Lists;
import umpire.engine.journal.RoomWrite;
import umpire.engine.spi.store.ShardLease;
import umpire.store.jdbc.SqlSession;
import umpire.store.jdbc.StoreExecutor;
import umpire.store.jdbc.WriterThread;

/**
 * A shard's lease in a SQL database. A commit locks the shard's row in the {@link LeaseTable}, so
 * the node that takes the lease next sees everything that was committed in the previous term.
 */
public final class SqlShardLease implements ShardLease {
  /** Acquires leases. The commits of all of them share their statements. */
  public static final class Factory {
    private final StoreExecutor executor;
    private final RoomWriter roomWriter;
    private final String shareLockClause;
    private final WriterThread.BatchWriter<LeasedWrite> batchWriter = this::applyWrites;

    /** {@code shareLockClause} is the driver's suffix that makes a query lock its rows. */
    public Factory(StoreExecutor executor, RoomWriter roomWriter, String shareLockClause) {
      this.executor = executor;
      this.roomWriter = roomWriter;
      this.shareLockClause = shareLockClause;
    }

    /** Takes the lease of {@code shardIndex} from whichever node has it. */
    public CompletableFuture<ShardLease> acquireLease(int shardIndex) {
      return executor
          .write(session -> new LeaseTable(session).incrementTerm(shardIndex))
          .thenApply(term -> new SqlShardLease(this, shardIndex, term));
    }

    private List<LeasedWrite> applyWrites(SqlSession session, List<LeasedWrite> items) {
      // A row lock writes to the database's WAL, which a check without writes can avoid.
      boolean hasWrite = items.stream().anyMatch(item -> item.write.isPresent());
      Map<Integer, Long> termsByShard =
          new LeaseTable(session)
              .getTerms(
                  items.stream().map(item -> item.lease.shardIndex).collect(Collectors.toSet()),
                  hasWrite ? shareLockClause : "");
      var writes = new ArrayList<RoomWrite>(items.size());
      for (LeasedWrite item : items) {
        item.lease.checkTerm(termsByShard.getOrDefault(item.lease.shardIndex, 0L));
        item.write.filter(_ -> !item.lease.lost).ifPresent(writes::add);
      }
      Set<RoomWrite> rejectedWrites =
          writes.isEmpty() ? Set.of() : Set.copyOf(roomWriter.applyWrites(writes));
      return items.stream()
          .filter(item ->
              item.lease.lost
                  || (!rejectedWrites.isEmpty()
                      && item.write.filter(rejectedWrites::contains).isPresent()))
          .toList();
    }
  }

  /** With no {@code write}, it only checks the lease. */
  private record LeasedWrite(SqlShardLease lease, Optional<RoomWrite> write) {}

  private final Factory factory;
  private final int shardIndex;
  private final long term;
  private volatile boolean lost;
  private volatile Runnable onLostAction = () -> {};

  private SqlShardLease(Factory factory, int shardIndex, long term) {
    this.factory = factory;
    this.shardIndex = shardIndex;
    this.term = term;
  }

  @Override
  public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
    // The check is an item of its own, so its success confirms the lease whichever writes fail.
    var check = new LeasedWrite(this, Optional.empty());
    List<LeasedWrite> items =
        Lists.plus(Lists.map(writes, write -> new LeasedWrite(this, Optional.of(write))), check);
    return factory
        .executor
        .writeBatch(items, factory.batchWriter)
        .thenApply(failedItems -> {
          if (failedItems.contains(check)) {
            throw factory.executor.createException(
                "the lease of shard " + shardIndex + " could not be confirmed");
          }
          return Set.copyOf(Lists.map(failedItems, item -> item.write.orElseThrow().room()));
        });
  }

  @Override
  public void onLost(Runnable action) {
    onLostAction = action;
  }

  /** Terms only increase, so a lost lease stays lost. */
  private void checkTerm(long currentTerm) {
    if (currentTerm != term && !lost) {
      lost = true;
      onLostAction.run();
    }
  }
}
