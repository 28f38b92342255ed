package umpire.engine.room.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Player;
import umpire.testkit.RoomView;
import umpire.testkit.Table;

class ChatAccessTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(4);
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  private static List<String> listChat(Player<?, ?> viewer) {
    return Lists.map(viewer.room().chat(), RoomView.ChatLine::text);
  }

  @Test
  void afterAKickOnlySeatedPlayersGetChat() {
    var spectator = table.spectator();
    ada.chats("before").kicks(bo.seat()).chats("after");

    assertThat(listChat(ada)).containsExactly("before", "after");
    assertThat(listChat(bo)).containsExactly("before");
    assertThat(listChat(spectator)).containsExactly("before");
    table.crash(Duration.ZERO);
    assertThat(listChat(bo.connects())).isEmpty();
    assertThat(listChat(table.spectator())).isEmpty();
  }

  @Test
  void spectatorWhoTakesASeatGetsEachLineOnce() {
    var early = table.guest("Cy").connects();
    ada.chats("before").kicks(bo.seat()).chats("after");
    var late = table.guest("Di").connects();

    assertThat(listChat(early.joins())).containsExactly("before", "after");
    assertThat(listChat(late.joins())).containsExactly("before", "after");
  }
}
