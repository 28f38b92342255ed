package umpire.engine.shard;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import umpire.engine.journal.RoomWrite;
import umpire.engine.room.RoomOutput;
import umpire.engine.room.broadcast.OutboundMessage;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.ShardLease;

/**
 * A shard's group commit. One commit is in flight at a time, and all changes that rooms make
 * meanwhile share the next. A room's messages are sent only after its write is durable.
 */
final class GroupCommitter {
  /** A room, as the committer uses it. */
  interface Participant {
    /** Takes the room's pending write and the output that waits for it. */
    RoomOutput flush();

    /** Called when all of the room's changes are durable and its messages are sent. */
    void onCommitted();

    /**
     * Called when the room's write failed or has an unknown result, so its memory is unreliable.
     */
    void onCommitFailed();
  }

  private record PendingOutput(Participant participant, RoomOutput output) {}

  private final EventLoop loop;
  private final Function<List<RoomWrite>, CompletableFuture<Set<String>>> commitWrites;
  private final boolean hasLease;
  private final long minCommitIntervalMs;
  private final EngineMetrics metrics;
  private Set<Participant> dirtyParticipants = new LinkedHashSet<>();
  private boolean commitInProgress;
  private long earliestCommitTime;
  private Runnable onIdle = () -> {};

  GroupCommitter(
      EventLoop loop,
      RoomRepository rooms,
      Optional<ShardLease> lease,
      long minCommitIntervalMs,
      EngineMetrics metrics) {
    this.loop = loop;
    this.minCommitIntervalMs = minCommitIntervalMs;
    this.metrics = metrics;
    hasLease = lease.isPresent();
    commitWrites = hasLease ? lease.orElseThrow()::commit : rooms::commit;
  }

  /** Includes {@code participant} in the next commit. */
  void markDirty(Participant participant) {
    dirtyParticipants.add(participant);
    if (!commitInProgress) {
      scheduleNextCommit();
    }
  }

  /** Runs {@code action} when no commit is in flight or scheduled. */
  void runWhenIdle(Runnable action) {
    onIdle = action;
    if (!commitInProgress) {
      scheduleNextCommit();
    }
  }

  private void scheduleNextCommit() {
    commitInProgress = !dirtyParticipants.isEmpty();
    if (commitInProgress) {
      loop.schedule(Math.max(0, earliestCommitTime - loop.now()), this::startCommit);
    } else {
      onIdle.run();
    }
  }

  private void startCommit() {
    Set<Participant> participants = dirtyParticipants;
    dirtyParticipants = new LinkedHashSet<>();
    var batch = new ArrayList<PendingOutput>();
    try {
      for (Participant participant : participants) {
        var pending = new PendingOutput(participant, participant.flush());
        // Another node may have taken the lease, so even output with no write waits for its check.
        if (pending.output().write().isPresent()
            || (hasLease && !pending.output().equals(RoomOutput.EMPTY))) {
          batch.add(pending);
        } else {
          deliverOutput(pending);
        }
      }
    } finally {
      if (batch.isEmpty()) {
        scheduleNextCommit();
      } else {
        commitBatch(batch);
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback handles success and failure.
  private void commitBatch(List<PendingOutput> batch) {
    long startTime = loop.now();
    earliestCommitTime = startTime + minCommitIntervalMs;
    var writes = new ArrayList<RoomWrite>(batch.size());
    batch.forEach(pending -> pending.output().write().ifPresent(writes::add));
    // Until the commit ends, players get neither their frames nor their acknowledgements.
    Runnable releaseHold = loop.holdActiveTime();
    // Composing turns an exception that the store throws into a failed commit.
    CompletableFuture.<List<RoomWrite>>completedFuture(writes)
        .thenCompose(commitWrites)
        .whenCompleteAsync(
            (failedRooms, failure) -> {
              releaseHold.run();
              try {
                metrics.recordCommit(
                    loop.now() - startTime, failure == null ? failedRooms.size() : batch.size());
                for (PendingOutput pending : batch) {
                  if (failure == null
                      && pending
                          .output()
                          .write()
                          .map(RoomWrite::room)
                          .filter(failedRooms::contains)
                          .isEmpty()) {
                    deliverOutput(pending);
                  } else {
                    pending.output().messages().forEach(OutboundMessage::reject);
                    pending.participant().onCommitFailed();
                  }
                }
              } finally {
                scheduleNextCommit();
              }
            },
            loop);
  }

  private void deliverOutput(PendingOutput pending) {
    pending.output().messages().forEach(OutboundMessage::deliver);
    pending.output().afterCommitActions().forEach(Runnable::run);
    if (!dirtyParticipants.contains(pending.participant())) {
      pending.participant().onCommitted();
    }
  }
}
