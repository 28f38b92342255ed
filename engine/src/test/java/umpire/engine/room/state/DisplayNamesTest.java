package umpire.engine.room.state;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listNames;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.engine.fixture.VoteGame;

class DisplayNamesTest {
  @ParameterizedTest
  @ValueSource(strings = {"Ada", "ADA", "\u0410d\u0430"})
  void confusableNameGetsASuffix(String name) {
    var table = VoteGame.createTable(3);
    table.seat("Ada");
    var bo = table.seat("Bo");
    table.seat(name);

    assertThat(listNames(bo)).containsExactly("Ada", "Bo", name + " (2)");
  }

  @Test
  void namesStayDistinctWhenGuestsImitateASuffix() {
    var table = VoteGame.createTable(6);
    var host = table.seat("Bot");
    List.of("Bot (2)", "Bot", "Bot", "Bot (3)").forEach(table::seat);

    assertThat(listNames(host.addsBot("easy")))
        .containsExactly("Bot", "Bot (2)", "Bot (3)", "Bot (4)", "Bot (3) (2)", "Bot (5)");
  }
}
