package umpire.engine.room.policy;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listLiveRooms;
import static umpire.engine.fixture.Rooms.listNames;
import static umpire.testkit.Player.OK;

import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.MarketGame.Move;
import umpire.engine.fixture.MarketGame.View;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.RoomStatus;
import umpire.testkit.RoomView;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeServer;

/** Private and public worlds: residents, hosts, restarts and resource use. */
class WorldRoomTest {
  private final Table<?, Move, View> privateWorld = MarketGame.createTable();
  private final Table<?, Move, View> publicWorld = privateWorld.publicWorld();
  private final FakeServer server = privateWorld.server();

  @Test
  void publicWorldIsCreatedOnFirstRequestWithItsResidentAndHasNoHost() {
    assertThat(Ids.isId(publicWorld.id())).isTrue();
    assertThat(publicWorld.spectator().room().seats())
        .map(RoomView.Seat::bot)
        .containsExactly(true);

    var ada = publicWorld.seat("Ada");
    assertThat(ada.room().host()).isEmpty();
    assertThat(ada.client().executeCommand(Commands.setLocked(true))).isEqualTo("NOT_HOST");
  }

  @Test
  void rulesErrorIsReportedAndTheNextJoinRestartsThePublicWorld() {
    var ada = publicWorld.seat("Ada").plays(new Move.Stake(5));
    assertThat(publicWorld.seat("Bo").plays(new Move.Throw()).outcome())
        .isEqualTo(Outcome.RULES_ERROR);
    assertThat(ada.outcome()).isEqualTo(Outcome.RULES_ERROR);

    assertThat(ada.joins().view().me().orElseThrow().coins()).isEqualTo(100);
    assertThat(listNames(ada)).containsExactly("Bot", "Ada");
  }

  @Test
  void closedPublicWorldRefundsStakesAndRestarts() {
    var ada = publicWorld.seat("Ada").plays(new Move.Stake(5));
    publicWorld.closeRoom();
    assertThat(ada.outcome()).isEqualTo(Outcome.ABANDONED);

    assertThat(ada.joins().view().me().orElseThrow().coins()).isEqualTo(100);
    assertThat(listNames(ada)).containsExactly("Bot", "Ada");
  }

  @Test
  void cancellingSuspendedWorldsRestartsThePublicOneAndEndsAPrivateOne() {
    var ada = publicWorld.seat("Ada").plays(new Move.Burn(1));
    var bo = privateWorld.seat("Bo");
    privateWorld.deploy(new MarketGame(2));
    publicWorld.cancelMatch();
    privateWorld.cancelMatch();

    assertThat(ada.client().fetchFrame().getRoom().status()).isEqualTo(RoomStatus.PLAYING);
    assertThat(ada.joins().view().me().orElseThrow().coins()).isEqualTo(99);
    assertThat(bo.connects().outcome()).isEqualTo(Outcome.RULES_CHANGED);
  }

  @Test
  void addedBotCanBeKickedButAResidentCannot() {
    var ada = privateWorld.seat("Ada").addsBot(MarketGame.BOT_LEVEL);

    assertThat(ada.triesTo(host -> host.kicks(0))).isEqualTo("FORBIDDEN");
    assertThat(ada.kicks(2).room().seats()).hasSize(2);
  }

  @Test
  void seatNumberIsNeverReused() {
    var ada = privateWorld.seat("Ada");

    assertThat(ada.leaves().joins().seat()).isEqualTo(2);
  }

  @Test
  void lockIsClearedWhenTheLastMemberLeaves() {
    var ada = privateWorld.seat("Ada");
    assertThat(ada.client().executeCommand(Commands.setLocked(true))).isEqualTo(OK);

    ada.leaves();

    assertThat(privateWorld.seat("Bo").room().host()).contains(2);
  }

  @Test
  void makerOfAPrivateWorldReturnsAsHostThroughAFriendsLock() {
    var ada = privateWorld.seat("Ada");
    var bo = privateWorld.seat("Bo");
    ada.disconnects().at(publicWorld).connects().joins();
    assertThat(bo.client().getRoom().actingHost()).isTrue();
    assertThat(bo.client().executeCommand(Commands.setLocked(true))).isEqualTo(OK);

    ada.connects().joins();

    assertThat(bo.room().host()).contains(ada.seat());
  }

  @Test
  void emptyWorldIsUnloadedAndHasNoTimer() {
    publicWorld.seat("Ada").disconnects();
    publicWorld.pass(ofMinutes(2));

    assertThat(publicWorld.isRoomInMemory()).isFalse();
    assertThat(server.getLoop().getNextTaskDelay()).isEmpty();
    assertThat(listLiveRooms(server)).isEmpty();
  }

  @Test
  void endedWorldHasNoReplay() {
    var ada = privateWorld.seat("Ada").plays(new Move.Throw());
    String matchId = ada.client().getRoom().matchId().orElseThrow();

    assertThat(ada.outcome()).isEqualTo(Outcome.RULES_ERROR);
    assertThat(server.getStore().rooms().findMatchJournal(matchId).join()).isEmpty();
  }
}
