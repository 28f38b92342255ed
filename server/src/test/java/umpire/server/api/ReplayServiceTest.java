package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.spi.store.RoomRepository;

@Timeout(60)
class ReplayServiceTest {
  @Test
  void queueIsBounded() {
    var journal = new CompletableFuture<Optional<EncodedEntries>>();
    var service = new ReplayService(new StubRoomRepository(journal));
    var replays = new ArrayList<CompletableFuture<?>>();

    assertThatThrownBy(() ->
            IntStream.range(0, 2 * ReplayService.MAX_QUEUE_LENGTH)
                .forEach(_ ->
                    replays.add(
                        service.submitReplay(
                            "A".repeat(22), Optional.empty(), replayer -> replayer))))
        .hasMessageContaining("UNAVAILABLE");
    journal.complete(Optional.empty());
    assertThat(replays.size())
        .isBetween(ReplayService.MAX_QUEUE_LENGTH, ReplayService.MAX_QUEUE_LENGTH + 1);
    assertThatThrownBy(replays.getLast()::join).hasMessageContaining("NOT_FOUND");
  }

  /** Returns {@code journal} for every match. */
  private record StubRoomRepository(CompletableFuture<Optional<EncodedEntries>> journal)
      implements RoomRepository {
    @Override
    public CompletableFuture<Optional<EncodedEntries>> findMatchJournal(String matchId) {
      return journal;
    }

    @Override
    public CompletableFuture<Set<String>> commit(List<RoomWrite> writes) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> loadRoom(String roomId) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<?> setBlockingCode(
        String roomId, Optional<String> catalogFingerprint) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<Map<GameVersion, List<String>>> listIdleMatches(
        Predicate<GameVersion> isSelected, int limit) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<Optional<String>> findRoomOfMatch(String matchId) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<List<String>> listLiveRooms() {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<Optional<String>> findRoomByCode(String code, long now) {
      throw new UnsupportedOperationException();
    }
  }
}
