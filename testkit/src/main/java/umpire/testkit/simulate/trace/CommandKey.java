package umpire.testkit.simulate.trace;

/** Identifies a command. A command id is unique only within one player's commands. */
public record CommandKey(String playerId, String commandId) {
  @Override
  public String toString() {
    return "command " + commandId + " of " + playerId;
  }
}
