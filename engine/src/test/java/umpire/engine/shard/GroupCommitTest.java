package umpire.engine.shard;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.loadRoom;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.api.Absence;
import umpire.api.Manifest;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Player;
import umpire.testkit.PreparedMove;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.MemoryStore.Mode;
import umpire.testkit.fake.RecordingChannel;

/** Commits that are slow, fail, have an unknown result, or are fenced. */
class GroupCommitTest {
  private final Manifest manifest =
      VoteGame.createManifest(2).withAbsence(new Absence.Leaves(ofSeconds(15)));
  private final Table<?, Cast, View> table =
      Table.of(new VoteGame(manifest)).options(new VoteGame.Options(300, true));
  private final FakeServer server = table.server();
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  @Test
  void noMessageIsSentBeforeTheCommitCompletes() {
    server.setStoreMode(Mode.SLOW);
    int messageCount = ada.observed().size() + bo.observed().size();
    PreparedMove acceptedMove = ada.prepares(new Cast(5)).send();
    table.settle();
    PreparedMove refusedMove = ada.prepares(new Cast(6)).send();
    RecordingChannel frameReply = table.guest("Cy").client().fetchFrame();
    assertThat(ada.observed().size() + bo.observed().size()).isEqualTo(messageCount);
    assertThat(frameReply.getMessages()).isEmpty();

    server.setStoreMode(Mode.WORKING);
    assertThat(acceptedMove.awaitAnswer()).isEqualTo(OK);
    assertThat(refusedMove.awaitAnswer()).isEqualTo("ALREADY_CAST");
    assertThat(frameReply.getMatch().view())
        .isEqualTo(table.spectator().client().getMatch().view());
  }

  @Test
  void moveWhoseCommitIsLostInACrashCanBeResent() {
    server.setStoreMode(Mode.SLOW);
    PreparedMove move = ada.prepares(new Cast(5)).send();
    table.settle();
    table.crash(Duration.ZERO);

    assertThat(ada.connects().view().ownNumber()).isEmpty();
    assertThat(move.send().awaitAnswer()).isEqualTo(OK);
    assertThat(ada.view().ownNumber()).contains(5);
  }

  @ParameterizedTest
  @EnumSource(names = {"DOWN", "UNKNOWN_RESULT"})
  void failedCommitRepliesUnavailableAndTheResentMoveCountsOnce(Mode mode) {
    bo.plays(new Cast(1));
    server.setStoreMode(mode);
    PreparedMove move = ada.prepares(new Cast(5));

    assertThat(move.send().awaitAnswer()).isEqualTo("UNAVAILABLE");
    assertThat(bo.client().getSocket().getCloseCode()).contains("UNAVAILABLE");
    assertThat(bo.view().round()).isZero();
    table.pass(ofSeconds(20));
    server.setStoreMode(Mode.WORKING);
    ada.connects();
    assertThat(move.send().awaitAnswer()).isEqualTo(OK);
    assertThat(ada.view().totals()).containsExactly(5, 1);
    assertThat(ada.view().log()).isEmpty();
    assertThat(ada.view().ownNumber()).isEmpty();
  }

  @Test
  void channelThatThrowsAffectsNoOtherChannelAndNoLaterCommit() {
    var brokenChannel =
        new RecordingChannel(
            Optional.empty(),
            _ -> {
              throw new IllegalStateException("deliberate failure");
            });
    server.send(table.id(), new RoomRequest.Connect(brokenChannel));
    var spectator = table.spectator();

    ada.plays(new Cast(5));
    bo.plays(new Cast(1));

    assertThat(brokenChannel.getMessages()).hasSize(3);
    assertThat(spectator.view().totals()).containsExactly(5, 1);
  }

  @Test
  void storeThatThrowsFailsOneCommitOnly() {
    server
        .getStore()
        .onWrite(_ -> {
          throw new IllegalStateException("deliberate failure");
        });
    PreparedMove move = ada.prepares(new Cast(5));
    assertThat(move.send().awaitAnswer()).isEqualTo("UNAVAILABLE");

    server.getStore().onWrite(_ -> {});
    ada.connects();
    assertThat(move.send().awaitAnswer()).isEqualTo(OK);
    assertThat(ada.view().ownNumber()).contains(5);
  }

  @Test
  void conflictingWriteFencesOnlyItsOwnRoom() {
    var cy = table.another().start("Cy", "Di").getFirst();
    long position = loadRoom(table).nextPosition();
    var entries = EncodedEntries.encode(List.of(new JournalEntry.Kicked("nobody")));
    var conflictingWrite = new RoomWrite(table.id(), position, position + 1, entries, List.of());
    server.getStore().rooms().commit(List.of(conflictingWrite)).join();
    PreparedMove fencedMove = ada.prepares(new Cast(1)).send();

    assertThat(cy.tries(new Cast(1))).isEqualTo(OK);
    assertThat(fencedMove.awaitAnswer()).isEqualTo("UNAVAILABLE");
  }
}
