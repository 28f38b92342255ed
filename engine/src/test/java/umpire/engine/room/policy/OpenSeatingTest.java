package umpire.engine.room.policy;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.JoinLogGame;
import umpire.engine.fixture.VoteGame;
import umpire.engine.json.RawJson;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** Rooms with open seating that are not worlds. */
class OpenSeatingTest {
  private final Table<?, String, List<String>> table = Table.of(new JoinLogGame());

  @Test
  void joinWithAMoveIsAtomic() {
    var ada = table.guest("Ada");
    assertThat(ada.triesToJoin(Optional.of("invalid"))).isEqualTo("INVALID_ENTRY");
    assertThat(table.journalSize()).isZero();
    ada.joins("hello");
    var bo = table.guest("Bo");
    assertThat(bo.triesToJoin(Optional.of("invalid"))).isEqualTo("INVALID_ENTRY");

    assertThat(bo.joins("hi").seat()).isEqualTo(1);
    assertThat(ada.view()).containsExactly("hello", "hi");
  }

  @Test
  void endedMatchRefusesJoinsAndRematches() {
    var ada = table.guest("Ada").joins("end");

    assertThat(table.guest("Bo").triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
    assertThat(ada.triesTo(Player::requestsRematch)).isEqualTo("WRONG_STATUS");
  }

  @Test
  void onlyAPlayerWhomACrashDisconnectedIsStranded() {
    var ada = table.seat("Ada");
    table.seat("Bo");
    table.seat("Cy").disconnects();
    table.crash(Duration.ZERO);
    ada.connects();
    table.pass(ofSeconds(30));

    assertThat(ada.view()).endsWith("seat 2", "2 false", "stranded 1", "1 false");
  }

  @Test
  void switchingALobbyToAnOpenGameJoinsEverySeat() {
    var lobby = Table.of(new VoteGame(VoteGame.createManifest(3)), new JoinLogGame());
    var ada = lobby.seat("Ada");
    lobby.seat("Bo");

    assertThat(ada.client().executeCommand(Commands.setGame("join-log"))).isEqualTo(OK);
    assertThat(ada.client().getMatch().view()).contains(new RawJson("[\"seat 0\",\"seat 1\"]"));
  }
}
