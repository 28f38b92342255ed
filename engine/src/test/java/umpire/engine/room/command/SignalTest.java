package umpire.engine.room.command;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.testkit.Player.OK;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.testkit.Signal;
import umpire.testkit.Table;

class SignalTest {
  private static final Command SIGNAL =
      new Command.Signal("s", "wave", Optional.of(new RawJson("[1]")));

  @Test
  void signalRequiresAGameThatAllowsSignals() {
    var ada = VoteGame.createTable(3).seat("Ada");

    assertThat(ada.client().postCommand(SIGNAL)).isEqualTo("WRONG_STATUS");
  }

  @Test
  void signalIsRelayedOnceToTheOtherSeatsAndIsNotStored() {
    var table = Table.of(new VoteGame(VoteGame.createManifest(3).withSignals()));
    var sender = table.seat("Ada");
    var receiver = table.seat("Bo");
    var spectator = table.spectator();
    int journalSize = table.journalSize();

    assertThat(sender.client().postCommand(SIGNAL)).isEqualTo(OK);
    assertThat(sender.client().postCommand(SIGNAL)).isEqualTo(OK);
    assertThat(receiver.receivedSignals())
        .containsExactly(new Signal(0, "wave", Optional.of("[1]")));
    assertThat(sender.receivedSignals()).isEmpty();
    assertThat(spectator.receivedSignals()).isEmpty();
    assertThat(table.journalSize()).isEqualTo(journalSize);
  }
}
