package umpire.engine.room;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.findRoomByCode;
import static umpire.engine.fixture.Rooms.listLiveRooms;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.RoomPart;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.RecordingChannel;

/** The creation, unloading, expiry and closing of rooms. */
class RoomLifecycleTest {
  private final Table<?, Cast, View> table =
      VoteGame.createTable(3).options(new VoteGame.Options(1, false));
  private final FakeServer server = table.server();
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  private static RecordingChannel createRoom(Player<?, ?> creator, Optional<RawJson> move) {
    var newRoom = new NewRoom("vote", Optional.empty(), move, Optional.of("n"));
    return creator.client().executeRequest(channel -> new RoomRequest.Create(channel, newRoom));
  }

  @Test
  void refusedCreationStoresNothingAndRepeatedCreationReturnsTheSameRoom() {
    var otherTable = table.another();
    var cy = otherTable.guest("Cy");
    assertThat(createRoom(cy, Optional.of(new RawJson("{}"))).getCloseCode())
        .contains("BAD_REQUEST");
    assertThat(otherTable.journalSize()).isZero();

    RoomPart created = createRoom(cy, Optional.empty()).getRoom();
    table.crash(Duration.ZERO);
    assertThat(createRoom(cy, Optional.empty()).getRoom()).isEqualTo(created);
  }

  @Test
  void roomClosesAndReleasesItsCodeWhenTheLastGuestLeaves() {
    String code = ada.addsBot("easy").client().getRoom().code();
    assertThat(findRoomByCode(server, code)).contains(table.id());
    bo.leaves();
    ada.leaves();

    assertThat(bo.client().fetchFrame().getCloseCode()).contains("NOT_FOUND");
    assertThat(findRoomByCode(server, code)).isEmpty();
    assertThat(table.isRoomInMemory()).isFalse();
  }

  @Test
  void lobbyWithNobodyOnlineClosesAfter30Minutes() {
    ada.disconnects();
    bo.disconnects();
    table.pass(ofMinutes(30));

    assertThat(ada.client().fetchFrame().getCloseCode()).contains("NOT_FOUND");
  }

  @Test
  void matchWithNoDeadlineIsUnloadedAndReleasesItsCodeAfterADay() {
    String code = ada.starts().plays(new Cast(4)).client().getRoom().code();
    ada.disconnects();
    bo.disconnects();
    assertThat(table.isRoomInMemory()).isFalse();
    table.pass(ofDays(1));
    assertThat(findRoomByCode(server, code)).isEmpty();

    assertThat(ada.connects().view().ownNumber()).contains(4);
    assertThat(ada.view().log()).containsExactly("off 0", "off 1", "on 0");
    assertThat(findRoomByCode(server, ada.client().getRoom().code())).contains(table.id());
  }

  @Test
  void abandonedRoomsAreUnloadedAndKeepNoTimer() {
    ada.disconnects();
    bo.disconnects();
    for (int roomIndex = 0; roomIndex < 300; roomIndex++) {
      var host = table.another().seat("Host");
      if (roomIndex % 3 > 0) {
        host.addsBot("easy").starts();
      }
      host.disconnects().client().fetchFrame();
    }
    assertThat(table.isRoomInMemory()).isTrue();
    table.pass(ofMinutes(2));

    assertThat(table.isRoomInMemory()).isFalse();
    assertThat(server.getLoop().getNextTaskDelay()).isEmpty();
    assertThat(listLiveRooms(server)).isEmpty();
  }
}
