package umpire.cli.load;

import tools.jackson.databind.JsonNode;

/** One player's connection to a room. Every method blocks. */
sealed interface RoomConnection extends AutoCloseable permits SocketConnection, PollingConnection {
  /** Returns the match part of the latest frame. */
  JsonNode getMatch();

  /** Waits for a newer frame. */
  void awaitFrame();

  /**
   * Sends a command with a new id, and returns whether it was accepted.
   *
   * @param fields the command's other JSON fields, in which ' stands for "
   */
  boolean sendCommand(String fields);

  @Override
  default void close() {}
}
