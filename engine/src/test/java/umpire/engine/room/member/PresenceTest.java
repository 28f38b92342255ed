package umpire.engine.room.member;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listNames;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.api.Outcome;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.AbsencePart;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.RecordingChannel;

/** Online status and absence timeouts. */
class PresenceTest {
  private Table<?, Cast, View> table;
  private Player<Cast, View> ada;
  private Player<Cast, View> bo;

  @BeforeEach
  void createDefaultLobby() {
    createLobby(new Absence.Ignored());
  }

  private void createLobby(Absence absence) {
    table =
        Table.of(new VoteGame(VoteGame.createManifest(3).withAbsence(absence)))
            .options(new VoteGame.Options(1, false));
    ada = table.seat("Ada");
    bo = table.seat("Bo");
  }

  private boolean isBoOnline() {
    return ada.room().seats().get(1).online();
  }

  @Test
  void everySocketGetsFramesAndClosingTheLastGoesOffline() {
    RecordingChannel secondSocket = bo.client().executeRequest(RoomRequest.Connect::new);
    ada.chats("hi");
    assertThat(secondSocket.getChat()).hasSize(1).isEqualTo(bo.client().getSocket().getChat());

    bo.disconnects();
    assertThat(isBoOnline()).isTrue();
    bo.client().closeChannel(secondSocket);
    assertThat(isBoOnline()).isFalse();
  }

  @Test
  void seatWithNoSocketIsOnlineFor35SecondsAfterEachRequest() {
    bo.disconnects().client().fetchFrame();
    table.pass(ofSeconds(30));
    bo.client().executeRequest(RoomRequest.Poll::new);
    table.pass(ofMillis(34_999));
    assertThat(isBoOnline()).isTrue();

    table.pass(ofMillis(1));
    assertThat(isBoOnline()).isFalse();
  }

  @Test
  void peekingAtTheRoomDoesNotMakeAPlayerOnline() {
    bo.disconnects();

    RecordingChannel reply = bo.client().executeRequest(RoomRequest.PeekFrame::new);

    assertThat(reply.getRoom().you()).contains(1);
    assertThat(isBoOnline()).isFalse();
  }

  @Test
  void absencesAddUpAcrossARestartAndShowACountdown() {
    createLobby(new Absence.Leaves(ofSeconds(20)));
    ada.starts();
    bo.disconnects();
    table.pass(ofSeconds(12));
    bo.connects();
    assertThat(ada.client().getMatch().absences()).isEmpty();
    table.crash(Duration.ZERO);
    ada.connects();
    bo.connects().disconnects();

    assertThat(ada.client().getMatch().absences())
        .contains(List.of(new AbsencePart(1, 8_000, false)));
    table.pass(ofMillis(7_999));
    assertThat(ada.view().log()).containsExactly("off 1", "on 1", "off 1");
    table.pass(ofMillis(1));
    assertThat(ada.view().log()).endsWith("left 1");
    assertThat(bo.connects().client().getRoom().you()).isEmpty();
  }

  @Test
  void silenceBeforeATimeoutCountsAsAbsence() {
    createLobby(new Absence.Replaced(ofSeconds(30), "easy"));
    ada.starts();

    table.server().send(table.id(), new RoomRequest.ChannelTimeout(bo.client().getSocket(), 9_000));
    table.pass(Duration.ZERO);

    assertThat(ada.client().getMatch().absences())
        .contains(List.of(new AbsencePart(1, 21_000, true)));
  }

  @Test
  void playersWhoTimeOutNineSecondsApartAreHeldEvenUnderAShorterGracePeriod() {
    createLobby(new Absence.Leaves(ofSeconds(3)));
    ada.starts();

    for (var player : List.of(bo, ada)) {
      table
          .server()
          .send(table.id(), new RoomRequest.ChannelTimeout(player.client().getSocket(), 9_000));
      table.pass(ofSeconds(9));
    }

    assertThat(table.guest("Cy").connects().client().getMatch().held()).isTrue();
  }

  @Test
  void clockIsHeldWhileNobodyIsOnline() {
    createLobby(new Absence.Leaves(ofSeconds(20)));
    ada.starts();
    bo.disconnects();
    table.pass(ofSeconds(5));
    ada.disconnects();
    table.pass(ofMillis(59_999));

    assertThat(ada.connects().client().getMatch().absences())
        .contains(List.of(new AbsencePart(1, 15_000, false)));
  }

  @Test
  void matchIsAbandonedIfNobodyReturnsWithinAMinute() {
    createLobby(new Absence.Leaves(ofSeconds(20)));
    ada.starts();
    bo.disconnects();
    ada.disconnects();
    table.pass(ofMinutes(1));

    assertThat(ada.connects().outcome()).isEqualTo(Outcome.ABANDONED);
    assertThat(listNames(ada)).containsExactly("Ada", "Bo");
  }

  @Test
  void matchWaitsUnloadedForItsOnlyPerson() {
    createLobby(new Absence.Replaced(ofSeconds(20), "easy"));
    bo.leaves().disconnects();
    ada.addsBot("easy").starts().disconnects();
    table.pass(Duration.ofHours(5));

    assertThat(table.isRoomInMemory()).isFalse();
    assertThat(ada.connects().isAwaited()).isTrue();
  }

  @Test
  void playerWhomABotReplacedIsASpectatorInFramesAndInTheReplay() {
    createLobby(new Absence.Replaced(ofSeconds(20), "easy"));
    ada.starts();
    bo.plays(new Cast(7)).disconnects();
    table.pass(ofSeconds(20));

    assertThat(ada.room().seats().get(1).bot()).isTrue();
    assertThat(bo.connects().view().ownNumber()).isEmpty();
    ada.plays(new Cast(1));
    assertThat(bo.replay()).isEqualTo(table.spectator().replay()).isNotEqualTo(ada.replay());
  }
}
