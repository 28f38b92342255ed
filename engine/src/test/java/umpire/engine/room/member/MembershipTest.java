package umpire.engine.room.member;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** What a member keeps while offline, and what a room remembers of those who have gone. */
class MembershipTest {
  private VoteGame game;
  private Table<?, Cast, View> table;
  private Player<Cast, View> ada;

  private void createRoom(int maxSeats) {
    Manifest manifest =
        VoteGame.createManifest(maxSeats).withAbsence(new Absence.Replaced(ofSeconds(20), "easy"));
    game = new VoteGame(manifest);
    table =
        Table.of(game, new VoteGame(Manifest.fixed("trio", "Trio", 2, 3)))
            .options(new VoteGame.Options(1, false));
    ada = table.seat("Ada");
  }

  private static RoomPart getRoom(Player<?, ?> player) {
    return player.client().getRoom();
  }

  private static List<String> listLabels(Player<?, ?> player) {
    return Lists.map(getRoom(player).seats(), SeatPart::name);
  }

  @Test
  void twoPlayerMatchStartsWhenItsOfflineHostReturnsEvenAfterARestart() {
    createRoom(2);
    ada.disconnects();
    var bo = table.seat("Bo");
    table.pass(ofMinutes(10));
    table.crash(Duration.ZERO);
    assertThat(getRoom(bo.connects()).status()).isEqualTo(RoomStatus.LOBBY);

    assertThat(getRoom(ada.connects()).status()).isEqualTo(RoomStatus.PLAYING);
  }

  @Test
  void startIsRefusedWhileAPlayerIsOffline() {
    createRoom(3);
    table.seat("Bo").disconnects();

    assertThat(ada.triesTo(Player::starts)).isEqualTo("PLAYERS_OFFLINE");
  }

  @Test
  void rematchSeatAndWinsWaitForAnOfflinePlayer() {
    createRoom(2);
    var bo = table.seat("Bo").plays(new Cast(9));
    ada.plays(new Cast(1));
    List<Integer> wins = Lists.map(getRoom(ada).seats(), SeatPart::wins);
    bo.requestsRematch().disconnects();
    ada.requestsRematch();
    table.pass(ofMinutes(10));
    assertThat(getRoom(ada).status()).isEqualTo(RoomStatus.ENDED);

    assertThat(getRoom(bo.connects()).status()).isEqualTo(RoomStatus.PLAYING);
    assertThat(getRoom(bo).seats()).map(SeatPart::wins).isEqualTo(wins).contains(1);
  }

  @Test
  void reconnectingToAReopenedLobbyStartsNoMatch() {
    createRoom(2);
    var bo = table.seat("Bo").plays(new Cast(9));
    ada.plays(new Cast(1)).client().executeCommand(Command.Lobby::new);

    assertThat(getRoom(bo.disconnects().connects()).status()).isEqualTo(RoomStatus.LOBBY);
  }

  @Test
  void anotherPlayerActsAsHostUntilTheHostReturns() {
    createRoom(3);
    var bo = table.seat("Bo");

    ada.disconnects();
    assertThat(getRoom(bo))
        .extracting(RoomPart::host, RoomPart::actingHost)
        .containsExactly(Optional.of(1), true);
    ada.connects();
    assertThat(getRoom(bo))
        .extracting(RoomPart::host, RoomPart::actingHost)
        .containsExactly(Optional.of(0), false);
  }

  @Test
  void actingHostCanNeitherBarNorLockOutTheHost() {
    createRoom(3);
    var bo = table.seat("Bo");
    ada.disconnects();
    bo.kicks(0).client().executeCommand(Commands.setLocked(true));
    table.deploy(game);

    RoomPart room = getRoom(ada.connects().joins());

    assertThat(room.host()).isEqualTo(room.you());
  }

  @Test
  void newcomerToAFullLobbyTakesTheSeatOfTheNewestOfflineMember() {
    createRoom(3);
    var bo = table.seat("Bo").disconnects();
    table.seat("Cy").disconnects();

    table.seat("Di");

    assertThat(listLabels(ada)).containsExactly("Ada", "Bo", "Di");
    bo.connects();
    assertThat(table.guest("Ed").connects().triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
  }

  @Test
  void kickedPlayerIsToldSoAtALockedRoom() {
    createRoom(3);
    var bo = table.seat("Bo").disconnects();
    ada.kicks(1).client().executeCommand(Commands.setLocked(true));

    assertThat(bo.client().fetchFrame().getMessages())
        .containsExactly(Refusal.kickedFromLockedRoom().toFinalFailure());
  }

  @Test
  void kickByPlayerSparesWhoeverHasTakenTheirSeat() {
    createRoom(3);
    var bo = table.seat("Bo").leaves();
    table.seat("Cy");

    String result =
        ada.client().executeCommand(id -> new Command.Kick(id, 1, Optional.of(bo.id())));

    assertThat(result).isEqualTo("BAD_REQUEST");
    assertThat(listLabels(ada)).containsExactly("Ada", "Cy");
  }

  @Test
  void kickDuringAMatchChangesNoOtherLabelAndKeepsThePlayersResult() {
    createRoom(4);
    var cy = table.seat("Cy");
    ada.addsBot("easy").addsBot("easy").starts().kicks(1);
    table.deploy(game);

    assertThat(listLabels(ada.connects())).containsExactly("Ada", "Cy (bot)", "Bot", "Bot (2)");
    assertThat(getRoom(ada).lastKicked()).contains(cy.id());
    ada.plays(new Cast(1));
    table.pass(ofMinutes(1));
    assertThat(table.server().listResults().getLast().result().getHumanSides())
        .map(side -> side.player().orElseThrow())
        .containsExactly(ada.id(), cy.id());
  }

  @Test
  void replacementBotTakesNoOtherBotsLabelInTheNextLobby() {
    createRoom(4);
    table.seat("Cy");
    ada.addsBot("easy").addsBot("easy").starts().kicks(1).plays(new Cast(1));
    table.pass(ofMinutes(1));
    ada.client().executeCommand(Command.Lobby::new);

    assertThat(listLabels(ada)).containsExactly("Ada", "Bot (3)", "Bot", "Bot (2)");
  }

  @Test
  void changeOfGameResetsTheWinsOfADisplacedMember() {
    createRoom(3);
    var bo = table.seat("Bo");
    ada.starts().plays(new Cast(1));
    bo.plays(new Cast(9));
    ada.client().executeCommand(Command.Lobby::new);
    assertThat(getRoom(ada).seats()).map(SeatPart::wins).containsExactly(0, 1);
    bo.disconnects();
    table.seat("Cy");
    table.seat("Di").leaves();

    ada.client().executeCommand(Commands.setGame("trio"));

    assertThat(getRoom(bo.connects().joins()).seats()).map(SeatPart::wins).containsExactly(0, 0, 0);
  }

  @Test
  void labelKeepsItsNumberWhenItsNamesakeLeaves() {
    createRoom(5);
    var secondAda = table.seat("Ada");
    ada.addsBot("easy").addsBot("easy").kicks(2).leaves();
    table.deploy(game);

    assertThat(listLabels(secondAda.connects())).containsExactly("Ada (2)", "Bot (2)");
  }

  @Test
  void finishedMatchKeepsTheNameOfAPlayerWhoLeaves() {
    createRoom(2);
    var bo = table.seat("Bo").plays(new Cast(9));
    ada.plays(new Cast(1));
    bo.leaves();
    table.deploy(game);

    assertThat(getRoom(ada.connects()).departed().orElseThrow())
        .extracting(SeatPart::seat, SeatPart::name)
        .containsExactly(tuple(1, "Bo"));
  }
}
