package umpire.engine.shard;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Context;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Migration;
import umpire.api.Outcome;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.fixture.PotGames;
import umpire.engine.fixture.PotGames.Bet;
import umpire.engine.fixture.PotGames.Original;
import umpire.engine.fixture.PotGames.Pot;
import umpire.engine.fixture.PotGames.Raked;
import umpire.engine.fixture.PotGames.WithBonus;
import umpire.engine.fixture.Rooms;
import umpire.engine.fixture.VoteGame;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.StoredRoom;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.http.Replay;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.Suspension;
import umpire.engine.replay.Suspension.Cause;
import umpire.engine.replay.TranscriptVerifier;
import umpire.testkit.Player;
import umpire.testkit.PreparedMove;
import umpire.testkit.Table;

/** A running match under other code. Ada has bet 10 and then 20 under version 1. */
class DeployTest {
  private final Table<?, Bet, Pot> table = Table.of(new Original());
  private final Player<Bet, Pot> ada = table.seat("Ada");
  private final Player<Bet, Pot> bo = table.seat("Bo");

  @BeforeEach
  void placeBets() {
    ada.plays(new Bet(10)).plays(new Bet(20));
  }

  @Test
  void changedRulesCanKeepTheResultsOfAnEarlierVersionsEvents() {
    var raked = new PotGames.Raked(2);
    table.crashAndDeploy(
        new Original() {
          @Override
          public Manifest manifest() {
            return raked.manifest();
          }

          @Override
          public List<Migration> migrations() {
            return List.of(Migration.from(1));
          }

          @Override
          public Step<State> move(State state, int seat, Bet bet, Context context) {
            return context.replayedVersion().equals(Optional.of(1))
                ? super.move(state, seat, bet, context)
                : raked.move(state, seat, bet, context);
          }
        });
    reconnect();

    assertThat(ada.plays(new Bet(5)).view()).isEqualTo(new Pot(10 + 20 + 3));
  }

  private void reconnect() {
    ada.connects();
    bo.connects();
  }

  private Replay buildReplay() {
    return table
        .server()
        .getLastFinishedMatch(table.id())
        .buildReplay(table.server().getCatalog(), Optional.empty());
  }

  private Transcript buildTranscript() {
    return table
        .server()
        .getLastFinishedMatch(table.id())
        .buildTranscript(table.server().getCatalog());
  }

  /** Checks that a day of suspension writes nothing, and that version 1 then resumes the match. */
  private void assertSuspendedUntilRollback(Cause cause, String detail) {
    StoredRoom before = Rooms.loadRoom(table);
    reconnect();
    assertThat(ada.room().suspended()).isTrue();
    assertThat(ada.timeLeft()).isEmpty();
    assertThat(ada.tries(new Bet(1))).isEqualTo("SUSPENDED");
    assertThat(bo.triesTo(Player::leaves)).isEqualTo("SUSPENDED");
    bo.disconnects();
    table.pass(ofDays(1));
    assertThat(table.server().countSuspendedMatches())
        .isEqualTo(Map.of(new Suspension("pot", 1, cause, detail), 1L));

    table.deploy(new Original());
    assertThat(Rooms.loadRoom(table)).usingRecursiveComparison().isEqualTo(before);
    reconnect();
    assertThat(ada.room().suspended()).isFalse();
    assertThat(ada.timeLeft()).contains(ofSeconds(30));
    assertThat(ada.plays(new Bet(5)).view()).isEqualTo(new Pot(35));
    assertThat(table.server().countSuspendedMatches()).isEmpty();
  }

  @Test
  void newCodeAppliesOnlyToLaterMoves() {
    table.deploy(new Raked(1));
    reconnect();
    assertThat(ada.view()).isEqualTo(new Pot(30));
    assertThat(ada.plays(new Bet(10)).view()).isEqualTo(new Pot(38));

    table.crash(Duration.ZERO);
    assertThat(ada.connects().view()).isEqualTo(new Pot(38));
  }

  @Test
  void matchWithNoTimerHasACheckpointOnceItsPlayersAreOffline() {
    var untimed = VoteGame.createTable(2).options(new VoteGame.Options(2, false));
    var players = untimed.start("Cy", "Di");
    players.getFirst().plays(new VoteGame.Cast(3));
    players.forEach(Player::disconnects);

    assertThat(untimed.isRoomInMemory()).isFalse();
    assertThat(Rooms.loadRoom(untimed).entries().decode())
        .doesNotHaveAnyElementsOfTypes(JournalEntry.MatchEvent.class);
    untimed.crashAndDeploy();
    assertThat(untimed.server().countSuspendedMatches())
        .containsOnlyKeys(
            new Suspension("vote", 1, Cause.MISSING_GAME, "the game is not installed"));
    assertThat(untimed.isRoomInMemory()).isFalse();
  }

  @Test
  void periodicCheckpointsTakeTurnsAndLetOtherCodeFollowACrash() {
    var other = table.another();
    var cy = other.start("Cy", "Di").getFirst().plays(new Bet(7));
    table.server().checkpointMatches(1);
    assertThat(List.of(table, other))
        .filteredOn(room ->
            Rooms.loadRoom(room).entries().decode().getLast()
                instanceof JournalEntry.MatchCheckpoint)
        .hasSize(1);
    table.server().checkpointMatches(1);

    table.crashAndDeploy(new Raked(1));
    assertThat(ada.connects().view()).isEqualTo(new Pot(30));
    assertThat(cy.connects().view()).isEqualTo(new Pot(7));
  }

  @Test
  void missingGameSuspends() {
    table.deploy();
    assertSuspendedUntilRollback(Cause.MISSING_GAME, "the game is not installed");
  }

  @Test
  void versionWithNoMigrationSuspends() {
    table.deploy(new Raked(2));
    assertSuspendedUntilRollback(
        Cause.NO_MIGRATION, "version 2 is installed, and has no migration from version 1");
  }

  @Test
  void addedFieldWithNoMigrationSuspendsAndIsNamed() {
    table.deploy(new WithBonus(1));
    assertSuspendedUntilRollback(
        Cause.UNREADABLE_STATE, "its stored value is unreadable: state.bonus is missing");
  }

  @Test
  void divergingReplayAfterACrashSuspends() {
    table.crashAndDeploy(new Raked(1));
    assertSuspendedUntilRollback(
        Cause.DIVERGED_REPLAY, "its replay diverges: the stored events now lead to another state");
  }

  @Test
  void anotherSecretAfterACrashSuspends() {
    table.crashAndDeploy(
        new Original() {
          @Override
          public State start(int seats, Context context) {
            context.chance().bits();
            return super.start(seats, context);
          }
        });
    assertSuspendedUntilRollback(
        Cause.DIVERGED_REPLAY, "its replay diverges: the stored events now lead to another state");
  }

  @Test
  void viewThatFailsOnTheStoredStateSuspends() {
    var error = new IllegalStateException("a secret");
    table.deploy(
        new Original() {
          @Override
          public Pot view(State state, Viewer viewer) {
            throw error;
          }
        });
    assertSuspendedUntilRollback(
        Cause.FAILED_UPGRADE,
        "it cannot continue under the installed rules: the game's code threw"
            + " java.lang.IllegalStateException at DeployTest.java:"
            + error.getStackTrace()[0].getLineNumber());
  }

  @Test
  void roomWhoseCallDidNotReturnIsSuspendedUntilTheCodeChanges() {
    table
        .server()
        .getStore()
        .rooms()
        .setBlockingCode(table.id(), Optional.of(table.server().getCatalog().computeFingerprint()))
        .join();
    table.crash(Duration.ZERO);
    assertThat(ada.connects().room().suspended()).isTrue();

    table.deploy(new Original() {});
    assertThat(ada.connects().view()).isEqualTo(new Pot(30));
  }

  @Test
  void otherCodeThatReplaysTheSameContinuesAfterACrash() {
    table.crashAndDeploy(new Original() {});
    reconnect();
    assertThat(ada.plays(new Bet(0)).view()).isEqualTo(new Pot(30));
    assertThat(buildReplay().frames()).hasSize(4);
    TranscriptVerifier.verify(table.server().getCatalog(), buildTranscript());
  }

  @Test
  void migrationAddsAField() {
    table.deploy(new WithBonus(2, WithBonus.MIGRATION));
    reconnect();
    assertThat(ada.client().getRoom().version()).contains(2);
    assertThat(ada.plays(new Bet(1)).view()).isEqualTo(new Pot(131));

    table.crash(Duration.ZERO);
    assertThat(ada.connects().view()).isEqualTo(new Pot(131));
  }

  @Test
  void migratedMatchThatWasOnlyViewedCanBeRolledBack() {
    table.deploy(new WithBonus(2, WithBonus.MIGRATION));
    assertThat(table.spectator().view()).isEqualTo(new Pot(30));

    table.deploy(new Original());
    assertThat(ada.connects().plays(new Bet(5)).view()).isEqualTo(new Pot(35));
  }

  @Test
  void runningMatchKeepsItsVersionAndTheRematchTakesTheHighest() {
    table.deploy(new WithBonus(2, WithBonus.MIGRATION), new Original());
    reconnect();
    assertThat(ada.plays(new Bet(1)).plays(new Bet(0)).view()).isEqualTo(new Pot(31));
    assertThat(ada.client().getRoom().version()).contains(1);
    assertThat(buildReplay().frames()).hasSize(5);

    ada.requestsRematch();
    bo.requestsRematch();
    assertThat(ada.plays(new Bet(1)).view()).isEqualTo(new Pot(1001));
  }

  @Test
  void cancellingEndsOnlyASuspendedMatchAndItsTurnsAreNotReused() {
    PreparedMove staleMove = ada.prepares(new Bet(1));
    table.cancelMatch();
    assertThat(ada.isMatchOver()).isFalse();

    table.deploy(new Raked(2));
    reconnect();
    table.cancelMatch();
    assertThat(ada.outcome()).isEqualTo(Outcome.RULES_CHANGED);
    assertThat(table.server().countSuspendedMatches()).isEmpty();
    table.pass(ofDays(1));
    ada.requestsRematch();
    bo.requestsRematch();
    assertThat(staleMove.send().awaitAnswer()).isEqualTo("STALE_TURN");
  }

  @Test
  void replayThatOtherCodeWouldChangeHasOnlyTheFinalView() {
    ada.plays(new Bet(0));
    Replay original = buildReplay();
    assertThat(original.unavailable()).isEmpty();

    for (Game<?, ?, ?, ?> game : List.of(new Raked(1), new Raked(2))) {
      table.deploy(game);
      assertThat(buildReplay().frames()).containsExactly(original.frames().getLast());
      assertThat(buildReplay().unavailable()).isPresent();
    }
  }

  @Test
  void transcriptSaysWhereItCrossedAnUpgradeAndVerifiesWithBothVersions() {
    var upgraded = new WithBonus(2, WithBonus.MIGRATION);
    table.deploy(upgraded);
    reconnect();
    ada.plays(new Bet(0));
    Transcript transcript = buildTranscript();

    assertThat(transcript.upgrades().orElseThrow())
        .containsExactly(
            new Transcript.Upgrade(2, 2, new GameDefinition(upgraded).getFingerprint()));
    var bothVersions = new GameCatalog(List.of(new Original(), upgraded));
    TranscriptVerifier.verify(bothVersions, transcript);
    assertThatThrownBy(() -> TranscriptVerifier.verify(table.server().getCatalog(), transcript))
        .hasMessageContaining("version 1 of pot");
    String moved =
        JsonCodec.of(Transcript.class)
            .write(transcript)
            .json()
            .replace("\"eventIndex\":2", "\"eventIndex\":1");
    assertThatThrownBy(() ->
            TranscriptVerifier.verify(
                bothVersions, JsonCodec.of(Transcript.class).read(new RawJson(moved))))
        .hasMessageContaining("has been changed");
  }
}
