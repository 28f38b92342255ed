package umpire.engine.room.state;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.loadRoom;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;

class SnapshotTest {
  @Test
  void snapshotBoundsTheLoadedEntriesAndPreservesSecretsClockAndReplay() {
    var table = VoteGame.createTable(2).options(new VoteGame.Options(300, true));
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    for (int round = 0; round < 299; round++) {
      ada.plays(new Cast(1));
      bo.plays(new Cast(2));
    }
    table.pass(ofSeconds(2));
    View viewBeforeCrash = ada.plays(new Cast(7)).view();
    assertThat(loadRoom(table).entries().decode()).hasSizeLessThan(table.journalSize() / 2);

    table.crash(Duration.ZERO);
    assertThat(ada.connects().view()).isEqualTo(viewBeforeCrash);
    assertThat(bo.connects().view().ownNumber()).isEmpty();
    assertThat(bo.timeLeft()).contains(ofSeconds(8));
    assertThat(bo.plays(new Cast(2)).replay().frames()).hasSize(601);
  }

  @Test
  void snapshotTruncatesTheJournalOfAWorld() {
    var world = MarketGame.createTable().publicWorld();
    var ada = world.seat("Ada");
    world.pass(ofHours(1));
    assertThat(world.journalSize()).isLessThan(500);

    world.crash(Duration.ZERO);
    assertThat(ada.connects().view().tickCount()).isEqualTo(3600);
  }
}
