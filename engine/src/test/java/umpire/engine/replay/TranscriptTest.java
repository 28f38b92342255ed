package umpire.engine.replay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.engine.fixture.Rooms.loadRoom;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.journal.JournalEntry;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.http.Transcript;
import umpire.testkit.Player;
import umpire.testkit.Table;

class TranscriptTest {
  private static final VoteGame DISCLOSING_GAME =
      new VoteGame(VoteGame.createManifest(2).withDisclosure());
  private static final GameCatalog CATALOG = new GameCatalog(List.of(DISCLOSING_GAME));

  private static Transcript buildTranscript(Table<?, ?, ?> table, GameCatalog catalog) {
    return table.server().getLastFinishedMatch(table.id()).buildTranscript(catalog);
  }

  private static void assertTranscriptVerifies(Table<?, ?, ?> table, Player<?, ?> viewer) {
    Transcript transcript = buildTranscript(table, CATALOG);
    TranscriptVerifier.verify(CATALOG, transcript);
    assertThat(viewer.client().getRoom().transcriptHash()).isPresent().isEqualTo(transcript.hash());
  }

  @Test
  void hashContinuesFromASnapshot() {
    var table = Table.of(DISCLOSING_GAME).options(new VoteGame.Options(300, false));
    var players = table.start("Ada", "Bo");
    for (int round = 0; round < 300; round++) {
      players.forEach(player -> player.plays(new Cast(1)));
      if (round == 250) {
        assertThat(loadRoom(table).entries().decode())
            .hasAtLeastOneElementOfType(JournalEntry.HashCheckpoint.class);
        table.crash(Duration.ZERO);
        players.forEach(Player::connects);
      }
    }

    assertTranscriptVerifies(table, players.get(1));
    assertThat(players.get(0).client().executeCommand(Command.Lobby::new)).isEqualTo(OK);
    assertThat(players.get(1).client().getRoom().transcriptHash()).isEmpty();
  }

  @Test
  void abortedMatchVerifies() {
    var table = Table.of(DISCLOSING_GAME);
    var ada = table.start("Ada", "Bo").getFirst().plays(new Cast(VoteGame.THROWING_NUMBER));

    assertThat(ada.outcome()).isEqualTo(Outcome.RULES_ERROR);
    assertTranscriptVerifies(table, ada);
  }

  @Test
  void gameWithoutDisclosureSendsNoHash() {
    var table = VoteGame.createTable(2);
    var ada = table.start("Ada", "Bo").getFirst();
    table.pass(ofSeconds(20));

    assertThat(ada.outcome().reason()).isEqualTo("counted");
    assertThat(ada.client().getRoom().transcriptHash()).isEmpty();
  }

  @Test
  void seedIsCommittedAtTheStartAndNoFrameShowsIt() {
    var table = Table.of(DISCLOSING_GAME);
    var ada = table.start("Ada", "Bo").getFirst();
    String commitment = ada.client().getRoom().commitment().orElseThrow();
    table.pass(ofSeconds(20));

    String seed = buildTranscript(table, CATALOG).seed();
    assertThat(new Seed(seed).computeCommitment()).isEqualTo(commitment);
    assertThat(ada.observed()).noneMatch(message -> message.contains(seed));
  }

  @Test
  void laterDisclosureCoversNeitherAFinishedNorARunningMatch() {
    var finished = VoteGame.createTable(2);
    finished.start("Ada", "Bo");
    finished.pass(ofSeconds(20));
    var running = finished.another();
    var players = running.start("Cy", "Di");
    running.deploy(DISCLOSING_GAME);
    players.forEach(Player::connects);
    running.pass(ofSeconds(20));

    for (var table : List.of(finished, running)) {
      assertThatThrownBy(() -> buildTranscript(table, CATALOG)).hasMessageStartingWith("FORBIDDEN");
    }
  }

  @Test
  void withdrawnDisclosureCoversEarlierMatches() {
    var table = Table.of(DISCLOSING_GAME);
    table.start("Ada", "Bo");
    table.pass(ofSeconds(20));
    table.deploy(new VoteGame(VoteGame.createManifest(2)));

    assertThatThrownBy(() -> buildTranscript(table, table.server().getCatalog()))
        .hasMessageStartingWith("FORBIDDEN");
  }
}
