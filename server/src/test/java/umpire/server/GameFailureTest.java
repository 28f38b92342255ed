package umpire.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.testkit.network.TestResponse;

/** What clients and an embedded server's log get when a game refuses or throws. */
class GameFailureTest extends ServerTestBase {
  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return builder.game(new ScriptedGame());
  }

  @ParameterizedTest
  @ValueSource(strings = {"BAD_TOKEN", "RATE_LIMITED", "UNAVAILABLE", "OFFLINE"})
  void reservedCodeIsPrefixed(String code) {
    assertProblem(sendMove(code), 409, "GAME_" + code, "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NOT_YOUR_TURN", "ROOM_FULL", "WRONG_STATUS"})
  void otherCodeIsUnchanged(String code) {
    assertProblem(sendMove(code), 409, code, "");
  }

  @Test
  void logHasTheExceptionsTypesAndStackButNoMessage() {
    assertThat(captureRulesErrorLog())
        .contains("IllegalStateException", "ArithmeticException", "ScriptedGame.move(")
        .doesNotContain(ScriptedGame.SECRET);
  }

  @Test
  void developmentServersLogHasTheMessage() throws IOException {
    restartServer(builder -> builder.playground(request -> request, "t".repeat(32)));

    assertThat(captureRulesErrorLog()).contains("IllegalStateException: " + ScriptedGame.SECRET);
  }

  private String captureRulesErrorLog() {
    PrintStream standardError = System.err;
    var log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      assertThat(sendMove("").getField("/match/outcome/reason")).isEqualTo("rules-error");
    } finally {
      System.setErr(standardError);
    }
    return log.toString(UTF_8);
  }

  private TestResponse sendMove(String code) {
    String roomId = ada.createRoom("scripted", "{}");
    String turn =
        ada.sendCommand(roomId, "'type':'start'").requireSuccess().getField("/match/turn");
    return ada.sendCommand(
        roomId, "'type':'move','turn':%s,'move':{'code':'%s'}".formatted(turn, code));
  }
}
