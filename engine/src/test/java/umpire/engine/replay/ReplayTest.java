package umpire.engine.replay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.protocol.MatchPart;
import umpire.testkit.Player;
import umpire.testkit.fake.FakeServer;

class ReplayTest {
  @Test
  void oversizedReplayIsRefused() {
    var table = VoteGame.createTable(2).options(new VoteGame.Options(2000, true));
    var players = table.start("Ada", "Bo");
    players.forEach(Player::disconnects);
    table.pass(ofSeconds(10 * 2000));

    assertThatThrownBy(players.getFirst()::replay).hasMessageContaining("TOO_LARGE");
  }

  @Test
  void finishedMatchKeepsItsOutcomeAndFinalViewAfterItsGameIsRemoved() {
    var table = VoteGame.createTable(2).options(new VoteGame.Options(300, true));
    var ada = table.start("Ada", "Bo").getFirst();
    table.pass(ofSeconds(3000));
    MatchPart finalPart = ada.client().getMatch();
    table.deploy();

    assertThat(finalPart.outcome()).isPresent();
    assertThat(ada.connects().client().getMatch()).isEqualTo(finalPart);
    FakeServer server = table.server();
    var replay =
        server
            .getLastFinishedMatch(table.id())
            .buildReplay(server.getCatalog(), Optional.of(ada.id()));
    assertThat(replay.frames()).containsExactly(finalPart);
  }
}
