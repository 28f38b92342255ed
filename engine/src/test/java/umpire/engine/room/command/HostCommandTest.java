package umpire.engine.room.command;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.Rooms.listNames;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.api.Manifest;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.protocol.Command;
import umpire.testkit.Player;
import umpire.testkit.Table;

class HostCommandTest {
  private final Table<?, Cast, View> table =
      Table.of(
          new VoteGame(VoteGame.createManifest(3)),
          new VoteGame(Manifest.fixed("pair", "Pair", 2, 2)),
          new MarketGame(1));
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");

  private String executeAsHost(Function<String, Command> commandFactory) {
    return ada.client().executeCommand(commandFactory);
  }

  @Test
  void kickedPlayerStaysBannedAfterARestart() {
    assertThat(executeAsHost(Commands.kick(0))).isEqualTo("BAD_REQUEST");
    assertThat(executeAsHost(Commands.kick(2))).isEqualTo("BAD_REQUEST");
    ada.kicks(1);
    assertThat(bo.client().getRoom().kicked()).isTrue();

    table.crash(Duration.ZERO);
    assertThat(bo.triesToJoin(Optional.empty())).isEqualTo("FORBIDDEN");
  }

  @Test
  void kickDuringAMatchRequiresAReplacementBot() {
    ada.starts();
    assertThat(executeAsHost(Commands.kick(1))).isEqualTo("WRONG_STATUS");

    Manifest manifest =
        VoteGame.createManifest(3).withAbsence(new Absence.Replaced(ofSeconds(20), "easy"));
    var host = Table.of(new VoteGame(manifest)).start("Ada", "Bo").getFirst();
    assertThat(host.kicks(1).view().log()).containsExactly("bot 1");
  }

  @Test
  void lockKeepsOpenSocketsAndAdmitsOnlyMembers() {
    var spectator = table.spectator();
    assertThat(executeAsHost(Commands.setLocked(true))).isEqualTo(OK);

    assertThat(spectator.client().getRoom().locked()).isTrue();
    assertThat(spectator.disconnects().connects().client().getSocket().getCloseCode())
        .contains("FORBIDDEN");
    assertThat(table.guest("Cy").client().postCommand(Commands.join().apply("j")))
        .isEqualTo("FORBIDDEN");
    assertThat(bo.disconnects().connects().seat()).isEqualTo(1);
    assertThat(executeAsHost(Commands.setLocked(false))).isEqualTo(OK);
    assertThat(table.seat("Di").seat()).isEqualTo(2);
  }

  @Test
  void optionsAreValidatedAndDefaultedAndTheRulesMayRefuseThemAtTheStart() {
    assertThat(ada.triesTo(host -> host.configures("{\"rounds\":0}"))).isEqualTo("BAD_REQUEST");
    ada.configures("{\"rounds\":%d}".formatted(VoteGame.REFUSED_ROUND_COUNT));
    assertThat(bo.room().optionsJson()).isEqualTo("{\"rounds\":13,\"timed\":true}");
    assertThat(ada.triesTo(Player::starts)).isEqualTo("UNSUPPORTED_ROUNDS");

    ada.configures("{}").starts();
    assertThat(ada.triesTo(host -> host.configures("{}"))).isEqualTo("WRONG_STATUS");
  }

  @Test
  void switchingTheGameKeepsThePlayersIfTheyFit() {
    var cy = table.seat("Cy");
    assertThat(executeAsHost(Commands.setGame("pair"))).isEqualTo("ROOM_FULL");
    assertThat(executeAsHost(Commands.setGame("market"))).isEqualTo("WRONG_STATUS");
    assertThat(executeAsHost(Commands.setGame("chess"))).isEqualTo("NOT_FOUND");

    cy.leaves();
    assertThat(executeAsHost(Commands.setGame("pair"))).isEqualTo(OK);
    assertThat(bo.client().getRoom().game()).isEqualTo("pair");
    assertThat(listNames(bo)).containsExactly("Ada", "Bo");
  }
}
