package umpire.engine.shard;

import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;

/**
 * Checkpoints a few of a shard's running matches at a time, each in its turn. A crash then leaves
 * little to replay on a quiet server, and an upgrade check finds recent states on a busy one.
 */
final class CheckpointRotation {
  /** Bounds the time that one call spends on rooms that have not changed. */
  private static final int MAX_VISITED_ROOMS = 1000;

  private final Collection<RoomActor> actors;
  private Iterator<RoomActor> cursor = Collections.emptyIterator();

  /** {@code actors} is a live view whose iterators tolerate changes. */
  CheckpointRotation(Collection<RoomActor> actors) {
    this.actors = actors;
  }

  void requestCheckpoints(int maxCount) {
    int requestCount = 0;
    for (int visitCount = Math.min(actors.size(), MAX_VISITED_ROOMS);
        visitCount > 0 && requestCount < maxCount;
        visitCount--) {
      if (!cursor.hasNext()) {
        cursor = actors.iterator();
      }
      RoomActor actor = cursor.next();
      if (actor.isCheckpointDue()) {
        actor.requestCheckpoint();
        requestCount++;
      }
    }
    if (actors.isEmpty()) {
      // The iterator would retain the last rooms that it has seen.
      cursor = Collections.emptyIterator();
    }
  }
}
