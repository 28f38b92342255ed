package umpire.server.api;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.StoredRoom;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.replay.MatchReplayer;
import umpire.engine.spi.store.RoomRepository;

/**
 * Replays finished matches. A long match takes much time and memory to replay, so one dedicated
 * thread loads one match at a time, from a bounded queue.
 */
public final class ReplayService {
  static final int MAX_QUEUE_LENGTH = 256;

  private static final long THREAD_KEEP_ALIVE_SECONDS = 10;

  private final RoomRepository repository;
  private final Executor executor =
      new ThreadPoolExecutor(
          0,
          1,
          THREAD_KEEP_ALIVE_SECONDS,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MAX_QUEUE_LENGTH),
          Thread.ofPlatform().name("umpire-replays").daemon().factory(),
          (_, _) -> {
            throw new Refusal(Refusal.UNAVAILABLE, "too many replays are queued; try again soon");
          });

  public ReplayService(RoomRepository repository) {
    this.repository = repository;
  }

  /**
   * Loads a match for {@code viewer} and applies {@code task} to it, on the replay thread.
   *
   * @return completes with the task's result, or fails with {@code NOT_FOUND} or {@code FORBIDDEN}
   * @throws Refusal {@code UNAVAILABLE} if the queue is full
   */
  <T> CompletableFuture<T> submitReplay(
      String matchId, Optional<String> viewer, Function<MatchReplayer, T> task) {
    return CompletableFuture.supplyAsync(
        () -> {
          Optional<EncodedEntries> journal =
              Ids.isId(matchId) ? repository.findMatchJournal(matchId).join() : Optional.empty();
          Optional<StoredRoom> room =
              journal
                  .flatMap(_ -> repository.findRoomOfMatch(matchId).join())
                  .flatMap(roomId -> repository.loadRoom(roomId).join());
          Refusal.throwUnless(room.isPresent(), Refusal.NOT_FOUND, "no finished match has that id");
          var replayer = new MatchReplayer(matchId, journal.orElseThrow());
          replayer.requireAccess(room.orElseThrow().entries().decode(), viewer);
          return task.apply(replayer);
        },
        executor);
  }
}
