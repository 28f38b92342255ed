package umpire.server.http;

import umpire.server.connection.Connection;

/** Handles a route that can switch its connection from HTTP to another protocol. */
public interface UpgradeHandler extends RequestHandler {
  /**
   * Switches the protocol of {@code connection}, if {@code request} asks for that.
   *
   * @return false if it does not, in which case {@link #handleRequest} responds
   * @throws umpire.engine.protocol.Refusal if the handshake is invalid
   */
  boolean tryUpgrade(Request request, Connection connection);
}
