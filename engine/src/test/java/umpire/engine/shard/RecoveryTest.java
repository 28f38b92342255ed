package umpire.engine.shard;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.MemoryStore.Mode;

/** Restarts with the same rules. */
class RecoveryTest {
  private final Manifest manifest =
      VoteGame.createManifest(2).withAbsence(new Absence.Leaves(ofSeconds(15)));
  private final Table<?, Cast, View> table =
      Table.of(new VoteGame(manifest)).options(new VoteGame.Options(300, true));
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  @Test
  void clockResumesFromTheLastCommitOnceAllPlayersReconnect() {
    table.pass(ofSeconds(4));
    ada.plays(new Cast(5));
    table.pass(ofSeconds(3));
    table.crash(ofHours(1));

    assertThat(ada.connects().client().getMatch().held()).isTrue();
    table.pass(ofSeconds(29));
    assertThat(bo.connects().timeLeft()).contains(ofSeconds(6));
    assertThat(ada.client().getMatch().held()).isFalse();
    assertThat(ada.view().log()).isEmpty();
    table.pass(ofSeconds(6));
    assertThat(ada.view().totals()).containsExactly(5, 0);
  }

  @Test
  void absenceTimeoutStartsWhenThe30SecondHoldEnds() {
    table.crash(Duration.ZERO);
    ada.connects();
    table.pass(ofMillis(29_999));
    assertThat(ada.view().log()).isEmpty();

    // A player whom the server disconnected has at least 30 s of grace.
    table.pass(ofMillis(30_000));
    assertThat(ada.view().log()).startsWith("off 1", "time 10000").doesNotContain("left 1");
    table.pass(ofMillis(1));
    assertThat(ada.view().log()).endsWith("left 1");
  }

  @Test
  void matchIsRecoveredWithNoClientConnected() {
    table.crash(Duration.ZERO);
    table.pass(ofSeconds(90));
    assertThat(table.server().getLastFinishedMatch(table.id()).getEndEntry().outcome())
        .isEqualTo(Outcome.ABANDONED);
  }

  @Test
  void roomIsReloadedWhenTheStoreRecovers() {
    table.server().setStoreMode(Mode.DOWN);
    table.pass(ofMinutes(5));
    assertThat(ada.client().fetchFrame().getCloseCode()).contains("UNAVAILABLE");
    assertThat(table.isRoomInMemory()).isFalse();

    table.server().setStoreMode(Mode.WORKING);
    table.pass(ofSeconds(1));
    assertThat(table.isRoomInMemory()).isTrue();
  }
}
