package umpire.testkit.simulate.client;

/**
 * A fault that a client applies to its next eligible command. The injector picks one by index, so
 * reordering the constants changes the match that a seed plays.
 */
public enum CommandFault {
  /** The move arrives within 1 ms of the deadline. */
  DELAY_UNTIL_DEADLINE,
  /** The command is also sent, with the same id, on a second channel. */
  DUPLICATE,
  /** Another move for the same turn is sent on a second channel, as from a second browser tab. */
  CONCURRENT_MOVE,
  /** The connection drops before the reply arrives. */
  LOSE_REPLY
}
