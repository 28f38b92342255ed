package umpire.testkit;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import umpire.engine.protocol.Command;
import umpire.testkit.fake.FakeClient;

/**
 * A move for a fixed turn that can be sent late, repeatedly, or in a race with other moves:
 *
 * <pre>{@code
 * var first = ada.prepares(new Pick(ATTACK)).send();
 * var second = bo.prepares(new Pick(DEFEND)).send();
 * assertThat(List.of(first.awaitAnswer(), second.awaitAnswer())).containsOnly(Player.OK);
 * }</pre>
 */
public final class PreparedMove {
  private final FakeClient client;
  private final Function<String, Command> commandFactory;
  private @Nullable Command command;

  PreparedMove(FakeClient client, Function<String, Command> commandFactory) {
    this.client = client;
    this.commandFactory = commandFactory;
  }

  /**
   * Queues the move on the player's current socket without running the room. Each further call
   * resends it under the same command id.
   */
  public PreparedMove send() {
    if (command == null) {
      command = client.sendCommand(commandFactory);
    } else {
      client.sendCommand(command);
    }
    return this;
  }

  /**
   * Runs the tasks that are due, and returns the latest answer on the player's current socket.
   *
   * @return {@link Player#OK} or a refusal code
   * @throws IllegalStateException if the move was not sent
   * @throws AssertionError if there is no answer
   */
  public String awaitAnswer() {
    if (command == null) {
      throw new IllegalStateException("awaitAnswer() requires an earlier call of send()");
    }
    return client.awaitAnswer(command);
  }
}
