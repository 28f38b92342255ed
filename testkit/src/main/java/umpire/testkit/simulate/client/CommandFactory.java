package umpire.testkit.simulate.client;

import java.util.Optional;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;

/** Creates the commands of one client, each with a new id. */
final class CommandFactory {
  private final String playerId;
  private Optional<Command.Move> latestMove = Optional.empty();
  private int commandCount;

  CommandFactory(String playerId) {
    this.playerId = playerId;
  }

  String nextId() {
    return "c" + ++commandCount;
  }

  Command createMove(long turn, RawJson move) {
    latestMove = Optional.of(new Command.Move(nextId(), turn, move));
    return latestMove.get();
  }

  /** Returns the latest move with its turn and a new id, or empty before the first move. */
  Optional<Command> repeatLatestMove() {
    return latestMove.map(move -> new Command.Move(nextId(), move.turn(), move.move()));
  }

  /** Returns a chat command whose text is unique in the run, so that the checks can identify it. */
  Command createChat() {
    String id = nextId();
    return new Command.Chat(id, id + " of " + playerId);
  }
}
