package umpire.engine.room.member;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listNames;
import static umpire.testkit.Player.OK;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.Command;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeClient;

class SeatAllocationTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(3);
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  @Test
  void exactlyOneOf20ConcurrentJoinsGetsTheLastSeat() {
    List<FakeClient> clients =
        IntStream.range(0, 20)
            .mapToObj(index -> table.guest("Guest " + index).connects().client())
            .toList();
    Command join = Commands.join().apply("j");
    clients.forEach(client -> client.sendCommand(join));

    assertThat(clients)
        .map(client -> client.awaitAnswer(join))
        .containsOnlyOnce(OK)
        .containsOnly(OK, "ROOM_FULL");
    assertThat(ada.room().seats()).hasSize(3);
  }

  @Test
  void repeatedJoinAndFrameRequestTakeNoSeat() {
    bo.joins();
    assertThat(table.guest("Preview").client().fetchFrame().getRoom().you()).isEmpty();

    assertThat(listNames(ada)).containsExactly("Ada", "Bo");
  }

  @Test
  void longestSeatedPlayerBecomesHostAndSeatsAreCompactedAtTheStart() {
    var cy = table.seat("Cy");
    ada.leaves().joins();
    assertThat(ada.seat()).isZero();
    assertThat(ada.room().host()).contains(1);

    ada.leaves();
    bo.starts();
    assertThat(List.of(bo.seat(), cy.seat())).containsExactly(0, 1);
    assertThat(cy.room().host()).contains(0);
    assertThat(ada.triesToJoin(Optional.empty())).isEqualTo("WRONG_STATUS");
  }
}
