package umpire.engine.room.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.spi.store.RoomRepository;
import umpire.testkit.RoomView;

class ChatLogTest {
  @Test
  void chatIsDeliveredOnceAndItsLastLinesSurviveARestartOutsideTheJournal() {
    var table = VoteGame.createTable(3);
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    var spectator = table.spectator();
    IntStream.range(0, 60).forEach(index -> bo.chats("line " + index));
    assertThat(spectator.room().chat()).hasSize(60).doesNotHaveDuplicates();
    bo.leaves();

    table.crash(Duration.ZERO);
    assertThat(ada.connects().room().chat())
        .hasSize(RoomRepository.MAX_CHAT_LINES)
        .endsWith(new RoomView.ChatLine(1, "Bo", "line 59"));
    assertThat(table.server().getStore().getJournal(table.id()).toString())
        .doesNotContain("line 59", "Bo");
  }
}
