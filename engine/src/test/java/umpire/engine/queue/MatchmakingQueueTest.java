package umpire.engine.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listLiveRooms;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.engine.fixture.ForfeitGame;
import umpire.engine.fixture.QueueFixture;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;
import umpire.testkit.fake.FakeEventLoop;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.MemoryStore.Mode;
import umpire.testkit.fake.RecordingChannel;

class MatchmakingQueueTest {
  private final QueueFixture queue = new QueueFixture(ForfeitGame.DEFAULT);
  private final FakeServer server = queue.getServer();
  private final FakeEventLoop loop = server.getLoop();

  private static List<String> listSortedNames(RecordingChannel reply) {
    return reply.getRoom().seats().stream().map(SeatPart::name).sorted().toList();
  }

  @Test
  void twoGuestsGetOneRatedRoomThatIsAlreadyPlaying() {
    RecordingChannel ada = queue.enqueue("Ada", 1500);
    assertThat(ada.getMessages()).isEmpty();
    RecordingChannel bo = queue.enqueue("Bo", 1500);

    assertThat(ada.getRoom()).isEqualTo(bo.getRoom());
    assertThat(listSortedNames(ada)).containsExactly("Ada", "Bo");
    assertThat(ada.getRoom().rated()).isTrue();
    assertThat(ada.getRoom().status()).isEqualTo(RoomStatus.PLAYING);
  }

  @Test
  void nearestRatingIsPairedFirst() {
    RecordingChannel low = queue.enqueue("Low", 1400);
    RecordingChannel high = queue.enqueue("High", 1700);

    assertThat(listSortedNames(queue.enqueue("Near", 1640))).containsExactly("High", "Near");
    assertThat(high.getMessages()).hasSize(1);
    assertThat(low.getMessages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1800, 2000", "3500, 10000"})
  void ratingWindowWidensWithTheWaitTime(int rating, long waitMs) {
    RecordingChannel ada = queue.enqueue("Ada", 1500);
    queue.enqueue("Bo", rating);
    loop.advance(waitMs - 1);
    assertThat(ada.getMessages()).isEmpty();
    loop.advance(1);
    assertThat(listSortedNames(ada)).containsExactly("Ada", "Bo");
  }

  @Test
  void concurrentRequestsOfOneGuestArePairedOnce() {
    RecordingChannel first = queue.enqueue("Ada", 1500);
    RecordingChannel second = queue.enqueue("Ada", 1500);
    loop.advance(15_000);
    assertThat(first.getMessages()).isEmpty();

    queue.enqueue("Bo", 1500);
    RecordingChannel cy = queue.enqueue("Cy", 1500);
    RecordingChannel third = queue.enqueue("Ada", 1500);
    loop.advance(5_000);

    assertThat(List.of(second, third))
        .allMatch(reply -> reply.getRoom().id().equals(first.getRoom().id()));
    assertThat(cy.getMessages()).isEmpty();
  }

  @Test
  void cancelledAndTimedOutRequestsAreNotPaired() {
    queue.createQueueClient("Ada").closeChannel(queue.enqueue("Ada", 1500));
    RecordingChannel bo = queue.enqueue("Bo", 1500);
    loop.advance(25_000);
    assertThat(bo.getMessages()).containsExactly(Message.Frame.EMPTY);

    RecordingChannel cy = queue.enqueue("Cy", 1500);
    loop.advance(20_000);
    assertThat(cy.getMessages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"10000, 1", "10001, 0"})
  void requestWithin10SecondsOfTheTimeoutKeepsTheRatingWindow(long pauseMs, int replyCount) {
    queue.enqueue("Ada", 1500);
    loop.advance(25_000 + pauseMs);
    queue.enqueue("Bo", 2500);
    assertThat(queue.enqueue("Ada", 1500).getMessages()).hasSize(replyCount);
  }

  @Test
  void roomCreatedAcrossTheTimeoutIsReturnedToTheNextRequest() {
    RecordingChannel timedOut = queue.enqueue("Ada", 1500);
    loop.advance(24_999);
    server.setStoreMode(Mode.SLOW);
    RecordingChannel bo = queue.enqueue("Bo", 1500);
    loop.advance(1);
    server.setStoreMode(Mode.WORKING);
    server.runDueTasks();

    assertThat(timedOut.getMessages()).containsExactly(Message.Frame.EMPTY);
    assertThat(queue.enqueue("Ada", 1500).getRoom().id()).isEqualTo(bo.getRoom().id());
  }

  @ParameterizedTest
  @EnumSource(names = {"DOWN", "UNKNOWN_RESULT"})
  void failedCommitStillCreatesExactlyOneRoom(Mode mode) {
    server.setStoreMode(mode);
    RecordingChannel ada = queue.enqueue("Ada", 1500);
    RecordingChannel bo = queue.enqueue("Bo", 1500);
    server.setStoreMode(Mode.WORKING);
    loop.advance(3_000);

    assertThat(listLiveRooms(server)).containsExactly(ada.getRoom().id());
    assertThat(bo.getRoom().id()).isEqualTo(ada.getRoom().id());
  }

  @Test
  void guestWhoseMatchHasEndedIsPairedAgain() {
    queue.enqueue("Ada", 1500);
    String roomId = queue.enqueue("Bo", 1500).getRoom().id();
    queue.postCommand(roomId, "Ada", Command.Leave::new);

    queue.enqueue("Cy", 1500);
    RecordingChannel bo = queue.enqueue("Bo", 1516);
    loop.advance(1_000);

    assertThat(listSortedNames(bo)).containsExactly("Bo", "Cy");
  }
}
