package umpire.testkit.simulate.trace;

import java.util.Optional;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;

/**
 * A message from the server, with the server's state when it was sent.
 *
 * @param journalSize the number of durable entries in the room's journal
 */
public record Delivery(ChannelId channel, Message message, int journalSize, ServerStatus server) {
  /** Returns the command that the message acknowledges or refuses. */
  public Optional<CommandKey> findRepliedCommand() {
    Optional<String> commandId =
        switch (message) {
          case Message.Frame frame -> frame.ack();
          case Message.Failure failure -> failure.id();
          default -> Optional.empty();
        };
    return commandId.flatMap(
        id -> channel.playerId().map(playerId -> new CommandKey(playerId, id)));
  }

  /** Returns whether the message is an {@code UNAVAILABLE} failure. */
  public boolean isUnavailable() {
    return message instanceof Message.Failure failure && failure.code().equals(Refusal.UNAVAILABLE);
  }
}
