package umpire.engine.room.command;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.testkit.Player;
import umpire.testkit.Table;

class CommandValidationTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(3);
  private final Player<Cast, View> ada = table.seat("Ada");
  private final Player<Cast, View> bo = table.seat("Bo");
  private final Player<Cast, View> unseatedGuest = table.guest("Cy").connects();

  private static String sendMove(Player<?, ?> player, long turn, String moveJson) {
    return player.client().executeCommand(id -> new Command.Move(id, turn, new RawJson(moveJson)));
  }

  @Test
  void hostCommandsRequireTheHostAndPlayerCommandsRequireASeat() {
    List<Function<String, Command>> hostCommands =
        List.of(
            Command.Start::new,
            Command.Lobby::new,
            Commands.kick(0),
            Commands.setLocked(true),
            Commands.addDefaultBot());
    List<Function<String, Command>> playerCommands =
        List.of(Command.Leave::new, Command.Rematch::new, Commands.chat("hi"));
    int messageCount = ada.observed().size();

    assertThat(hostCommands).map(bo.client()::executeCommand).containsOnly("NOT_HOST");
    assertThat(playerCommands)
        .map(unseatedGuest.client()::executeCommand)
        .containsOnly("NOT_SEATED");
    assertThat(table.spectator().triesToJoin(Optional.empty())).isEqualTo("BAD_TOKEN");
    assertThat(ada.observed()).hasSize(messageCount);
  }

  @Test
  void wrongStatusNamesTheCommandAndBothStatuses() {
    assertThat(ada.starts().triesTo(Player::requestsRematch)).isEqualTo("WRONG_STATUS");
    assertThat(ada.observed().getLast())
        .contains("rematch requires status ended; status is playing");
  }

  @Test
  void moveChecksRunInProtocolOrder() {
    long turn = ada.starts().plays(new Cast(1)).client().getMatch().turn();
    String validMove = "{\"number\":1}";

    assertThat(sendMove(unseatedGuest, 99, "{}")).isEqualTo("BAD_REQUEST");
    assertThat(sendMove(unseatedGuest, 99, validMove)).isEqualTo("NOT_SEATED");
    assertThat(sendMove(ada, 99, validMove)).isEqualTo("STALE_TURN");
    assertThat(sendMove(ada, turn, validMove)).isEqualTo("ALREADY_CAST");
    table.pass(ofSeconds(20));
    assertThat(sendMove(ada, 99, validMove)).isEqualTo("WRONG_STATUS");
  }
}
