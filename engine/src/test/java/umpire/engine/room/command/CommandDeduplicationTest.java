package umpire.engine.room.command;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Message;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.RecordingChannel;

/** An accepted command that is resent is acknowledged, and not applied again. */
class CommandDeduplicationTest {
  private final Table<?, Cast, View> table =
      VoteGame.createTable(2).options(new VoteGame.Options(1000, true));
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");
  private final FakeClient adaClient = ada.client();

  private static Function<String, Command> createCast(Player<Cast, View> player, int number) {
    return Commands.move(player, Cast.class, new Cast(number));
  }

  @Test
  void resentMoveIsAcknowledgedAcrossRoundsSocketsAndRestarts() {
    Command move = adaClient.sendCommand(createCast(ada, 5));
    bo.plays(new Cast(1));
    ada.disconnects().connects();
    adaClient.sendCommand(move);
    assertThat(adaClient.awaitAnswer(move)).isEqualTo(OK);
    table.crash(Duration.ZERO);

    assertThat(adaClient.postCommand(move)).isEqualTo(OK);
    assertThat(ada.connects().view().totals()).containsExactly(5, 1);
    assertThat(ada.view().ownNumber()).isEmpty();
  }

  @Test
  void last256CommandIdsSurviveSnapshots() {
    var moves = new ArrayList<Command>();
    for (int round = 0; round < 300; round++) {
      moves.add(adaClient.sendCommand(createCast(ada, 1)));
      bo.plays(new Cast(2));
    }
    table.crash(Duration.ZERO);

    assertThat(moves.subList(44, 300)).map(adaClient::postCommand).containsOnly(OK);
    assertThat(adaClient.postCommand(moves.get(43))).isEqualTo("STALE_TURN");
  }

  @Test
  void fortyChatLinesWhoseAcknowledgementsWereLostAreNotRepeated() {
    List<Command> lines =
        IntStream.range(0, 40)
            .mapToObj(index -> adaClient.sendCommand(Commands.chat("line " + index)))
            .toList();
    table.settle();
    ada.disconnects().connects();
    lines.forEach(adaClient::sendCommand);
    table.settle();

    assertThat(bo.room().chat()).hasSize(40);
  }

  @Test
  void refusedIdIsReusableAndIdsAreScopedToAPlayer() {
    assertThat(adaClient.postCommand(new Command.Rematch("x"))).isEqualTo("WRONG_STATUS");
    adaClient.postCommand(createCast(ada, 1).apply("x"));
    bo.client().postCommand(createCast(bo, 2).apply("x"));

    assertThat(ada.view().totals()).containsExactly(1, 2);
  }

  @Test
  void idThatIsNotValidUnicodeIsDeduplicated() {
    Command chat = new Command.Chat("\ud800\n\"", "hi");
    assertThat(adaClient.postCommand(chat)).isEqualTo(OK);
    table.crash(Duration.ZERO);

    assertThat(adaClient.postCommand(chat)).isEqualTo(OK);
    assertThat(ada.connects().room().chat()).hasSize(1);
  }

  @Test
  void resentLeaveOfALockedOrClosedRoomGetsAnEmptyAcknowledgement() {
    assertThat(adaClient.executeCommand(Commands.setLocked(true))).isEqualTo(OK);
    Command leave = new Command.Leave("bye");
    for (FakeClient client : List.of(bo.client(), adaClient)) {
      assertThat(client.postCommand(leave)).isEqualTo(OK);
      RecordingChannel reply =
          client.executeRequest(channel -> new RoomRequest.ExecuteCommand(channel, leave));
      assertThat(reply.getMessages()).containsExactly(Message.Frame.EMPTY.withAck("bye"));
    }
  }

  @Test
  void resentMoveIsAcknowledgedAfterItsGameIsRemoved() {
    Command move = adaClient.sendCommand(createCast(ada, 5));
    table.settle();
    table.deploy(new MarketGame(1));

    assertThat(adaClient.postCommand(move)).isEqualTo(OK);
  }
}
