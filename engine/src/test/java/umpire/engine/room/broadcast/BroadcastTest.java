package umpire.engine.room.broadcast;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Message;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.RecordingChannel;

/** What each subscriber is sent, and when. */
class BroadcastTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(2);
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  private static List<Message.Frame> listFrames(RecordingChannel channel) {
    return Lists.map(channel.getMessages(), Message.Frame.class::cast);
  }

  @Test
  void formerPlayerCanNeitherSeeNorActForTheSeatsNextOccupant() {
    table.pass(ofSeconds(20));
    assertThat(ada.client().executeCommand(Command.Lobby::new)).isEqualTo(OK);
    assertThat(listFrames(ada.client().fetchFrame()).getFirst().match()).isEmpty();
    bo.leaves();
    var cy = table.seat("Cy").plays(new Cast(7));

    assertThat(cy.seat()).isEqualTo(1);
    assertThat(bo.view().ownNumber()).isEmpty();
    assertThat(bo.tries(new Cast(1))).isEqualTo("NOT_SEATED");
  }

  @Test
  void matchesThatDifferInOneSecretAreIdenticalToOtherViewers() {
    assertThat(recordOtherViewersMessages(1)).isEqualTo(recordOtherViewersMessages(9));
  }

  private static List<List<String>> recordOtherViewersMessages(int secretNumber) {
    var table = VoteGame.createTable(2).seed(secretNumber);
    var players = table.start("Ada", "Bo");
    var spectator = table.spectator();
    assertThat(players.get(1).plays(new Cast(secretNumber)).view().ownNumber())
        .contains(secretNumber);
    table.crash(Duration.ZERO);
    players.getFirst().connects().client().fetchFrame();
    return List.of(players.getFirst().observed(), spectator.connects().observed());
  }

  @Test
  void laterFramesHoldOnlyTheChangedParts() {
    ada.plays(new Cast(1)).chats("hi");

    assertThat(listFrames(bo.client().getSocket()))
        .map(frame ->
            List.of(frame.room().isPresent(), frame.match().isPresent(), frame.chat().isPresent()))
        .endsWith(List.of(false, true, false), List.of(false, false, true));
  }

  @Test
  void largeRoomAnswersTheSenderAtOnceAndThrottlesTheOtherViewers() {
    var largeTable = VoteGame.createTable(40);
    var players =
        largeTable.start(
            IntStream.range(0, 40).mapToObj(index -> "Guest " + index).toArray(String[]::new));
    largeTable.pass(ofMillis(40));

    assertThat(players.getFirst().plays(new Cast(1)).view().hasCast()).startsWith(true);
    assertThat(players.getLast().view().hasCast()).startsWith(false);
    largeTable.pass(ofMillis(40));
    assertThat(players.getLast().view().hasCast()).startsWith(true);
  }
}
