package umpire.engine.room.state;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.api.Event;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.protocol.RoomStatus;

/** Collects a room's new entries and side writes into its next {@link RoomWrite}. */
final class JournalWriter {
  private static final long LOBBY_CODE_TTL_MS = Duration.ofMinutes(30).toMillis();
  private static final long MATCH_CODE_TTL_MS = Duration.ofDays(1).toMillis();

  /** A snapshot is due after this much journal, or twice the last snapshot's size if larger. */
  private static final long SNAPSHOT_INTERVAL_BYTES = 32 * 1024;

  /** A tick takes a few bytes, but replaying it may step a whole world, so ticks count too. */
  private static final int SNAPSHOT_INTERVAL_DEADLINES = 500;

  /**
   * Limits the snapshots that {@link #isCheckpointDue} asks for, so that a large state gets them
   * rarely.
   */
  private static final int CHECKPOINT_BYTES_PER_MS = 32;

  private final RoomState state;
  private final List<JournalEntry> pendingEntries = new ArrayList<>();
  private final List<SideWrite> pendingSideWrites = new ArrayList<>();
  private long bytesUntilSnapshot;
  private int deadlinesSinceSnapshot;
  private long earliestCheckpointTime;
  private int lazyEntryCount;
  private boolean changedSinceCheckpoint;
  private boolean checkpointRequested;
  private boolean listed;
  private boolean listedAsLive;

  JournalWriter(RoomState state, Optional<StoredRoom> stored) {
    this.state = state;
    listed = stored.flatMap(StoredRoom::code).isPresent();
    listedAsLive = stored.filter(StoredRoom::live).isPresent();
    bytesUntilSnapshot =
        SNAPSHOT_INTERVAL_BYTES - stored.map(room -> room.entries().getBytes().length).orElse(0);
  }

  void append(JournalEntry entry) {
    pendingEntries.add(entry);
    countEntry(entry);
  }

  /** Adds {@code entries} to the next write, without causing one. */
  void appendLazily(List<JournalEntry> entries) {
    pendingEntries.addAll(entries);
    lazyEntryCount += entries.size();
  }

  /** Counts a loaded entry toward the next snapshot. */
  void countStoredEntry(JournalEntry entry) {
    countEntry(entry);
    if (entry instanceof JournalEntry.MatchCheckpoint) {
      changedSinceCheckpoint = false;
    }
  }

  void attach(SideWrite sideWrite) {
    pendingSideWrites.add(sideWrite);
    if (sideWrite instanceof SideWrite.Snapshot snapshot) {
      deadlinesSinceSnapshot = 0;
      changedSinceCheckpoint = false;
      earliestCheckpointTime =
          state.clock.now() + snapshot.entries().getBytes().length / CHECKPOINT_BYTES_PER_MS;
      bytesUntilSnapshot =
          Math.max(SNAPSHOT_INTERVAL_BYTES, 2L * snapshot.entries().getBytes().length);
    }
  }

  /**
   * Whether the running match has changed since its last checkpoint, and that was long enough
   * before {@code loopTime}.
   */
  boolean isCheckpointDue(long loopTime) {
    return changedSinceCheckpoint && state.match != null && loopTime >= earliestCheckpointTime;
  }

  void requestCheckpoint() {
    checkpointRequested = true;
  }

  /** A snapshot of a suspended room would lose its match. */
  boolean isSnapshotDue(boolean live) {
    if (state.isSuspended()) {
      return false;
    }
    boolean needsCheckpoint =
        (!live || checkpointRequested) && changedSinceCheckpoint && state.match != null;
    return needsCheckpoint
        || (hasChanges()
            && (bytesUntilSnapshot <= 0 || deadlinesSinceSnapshot >= SNAPSHOT_INTERVAL_DEADLINES));
  }

  Optional<RoomWrite> takeWrite(boolean live) {
    checkpointRequested = false;
    if (needsListing(live)) {
      long now = state.clock.getEpochTime();
      Optional<GameVersion> unfinishedMatch =
          state.findMatchVersion().filter(_ -> state.status == RoomStatus.PLAYING);
      attach(
          new SideWrite.Listing(state.getCode(), live, now, now + getCodeTtlMs(), unfinishedMatch));
      listed = true;
      listedAsLive = live;
    } else if (!hasChanges()) {
      return Optional.empty();
    }
    var write =
        new RoomWrite(
            state.getId(),
            state.nextPosition - pendingEntries.size(),
            state.nextPosition,
            EncodedEntries.encode(pendingEntries),
            List.copyOf(pendingSideWrites));
    bytesUntilSnapshot -= write.entries().getBytes().length;
    pendingEntries.clear();
    pendingSideWrites.clear();
    lazyEntryCount = 0;
    return Optional.of(write);
  }

  private boolean hasChanges() {
    return pendingEntries.size() > lazyEntryCount || !pendingSideWrites.isEmpty();
  }

  /**
   * Each write to a room that is not live extends the lifetime of its code. A suspended room keeps
   * its listing.
   */
  private boolean needsListing(boolean live) {
    return !state.isSuspended()
        && ((!listed && !state.closed) || live != listedAsLive || (!live && hasChanges()));
  }

  private void countEntry(JournalEntry entry) {
    if (entry instanceof JournalEntry.MatchEvent event) {
      changedSinceCheckpoint = true;
      deadlinesSinceSnapshot += event.event() instanceof Event.TimeUp ? 1 : 0;
    } else if (entry instanceof JournalEntry.MatchStarted) {
      changedSinceCheckpoint = true;
    }
  }

  private long getCodeTtlMs() {
    if (state.closed) {
      return 0;
    }
    return state.status == RoomStatus.LOBBY ? LOBBY_CODE_TTL_MS : MATCH_CODE_TTL_MS;
  }
}
