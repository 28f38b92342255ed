package umpire.testkit.fake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.replay.MatchReplayer;
import umpire.engine.spi.store.BanRepository;
import umpire.engine.spi.store.GuestRepository;
import umpire.engine.spi.store.InventoryRepository;
import umpire.engine.spi.store.ResultRepository;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.SeatRepository;
import umpire.engine.spi.store.ShardLease;
import umpire.engine.spi.store.Store;

/**
 * A store in memory, for one thread, whose commits can be delayed or made to fail. It passes the
 * same contract tests as the SQL store.
 */
public final class MemoryStore implements Store {
  /** How the store handles commits. */
  public enum Mode {
    WORKING,
    /**
     * They stay in flight, with the calls that are ordered after them, until the mode changes. A
     * crash loses them.
     */
    SLOW,
    /** They fail and store nothing. So do room loads, inventory claims and reads of belongings. */
    DOWN,
    /** They are stored, but reported as failed. */
    UNKNOWN_RESULT
  }

  private final MemoryWriteQueue queue = new MemoryWriteQueue();
  private final MemoryLedger ledger = new MemoryLedger();
  private final MemoryRoomDirectory directory = new MemoryRoomDirectory();
  private final MemoryInventoryRepository inventories =
      new MemoryInventoryRepository(queue, ledger, directory);
  private final MemoryGuestRepository guests = new MemoryGuestRepository();
  private final MemoryBanRepository bans = new MemoryBanRepository(guests);
  private final MemorySeatRepository seats = new MemorySeatRepository();
  private final MemoryResultRepository results = new MemoryResultRepository();
  private final MemoryRoomRepository rooms =
      new MemoryRoomRepository(queue, directory, inventories, seats, results);
  private final Map<Integer, ShardLease> leasesByShard = new HashMap<>();

  @Override
  public RoomRepository rooms() {
    return rooms;
  }

  @Override
  public InventoryRepository inventories() {
    return inventories;
  }

  @Override
  public GuestRepository guests() {
    return guests;
  }

  @Override
  public BanRepository bans() {
    return bans;
  }

  @Override
  public SeatRepository seats() {
    return seats;
  }

  @Override
  public ResultRepository results() {
    return results;
  }

  /** Takes the lease of {@code shardIndex} from whichever caller has it. */
  public CompletableFuture<ShardLease> acquireLease(int shardIndex) {
    return queue.submitOrdered(() -> {
      var lease = new MemoryShardLease(shardIndex);
      leasesByShard.put(shardIndex, lease);
      return lease;
    });
  }

  public GameLedger getLedger(String game) {
    return ledger.getGameLedger(game);
  }

  public void setMode(Mode mode) {
    queue.setMode(mode);
  }

  /** Discards the calls that are in flight, and sets the mode to {@link Mode#WORKING}. */
  public void crash() {
    queue.crash();
  }

  /** Sets the listener that gets each write when it becomes durable. */
  public void onWrite(Consumer<RoomWrite> listener) {
    rooms.setWriteListener(listener);
  }

  /** Returns the latest finished match of {@code roomId}, or throws {@link AssertionError}. */
  MatchReplayer getLastFinishedMatch(String roomId) {
    for (JournalEntry entry : getJournal(roomId).reversed()) {
      if (entry instanceof JournalEntry.MatchStarted started) {
        String matchId = started.setup().id();
        Optional<EncodedEntries> journal = rooms.findMatchJournal(matchId).join();
        if (journal.isPresent()) {
          return new MatchReplayer(matchId, journal.get());
        }
      }
    }
    throw new AssertionError("room " + roomId + " has no finished match");
  }

  /** Returns every entry of a room, except those that a snapshot has truncated. */
  public List<JournalEntry> getJournal(String roomId) {
    return rooms.getJournal(roomId);
  }

  public boolean hasRoom(String roomId) {
    return rooms.hasRoom(roomId);
  }

  private final class MemoryShardLease implements ShardLease {
    private final int shardIndex;
    private Runnable onLostAction = () -> {};

    MemoryShardLease(int shardIndex) {
      this.shardIndex = shardIndex;
    }

    @Override
    public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
      return queue.submitCommit(() -> {
        queue.requireAvailable();
        if (!equals(leasesByShard.get(shardIndex))) {
          onLostAction.run();
          throw new MemoryWriteQueue.CallFailedException(
              "the lease of shard " + shardIndex + " is lost");
        }
        return rooms.applyWrites(writes);
      });
    }

    @Override
    public void onLost(Runnable action) {
      onLostAction = action;
    }
  }
}
