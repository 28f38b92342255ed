package umpire.server.connection;

/** A user event that the server fires in the pipeline of every connection. */
public enum ConnectionEvent {
  /** The server is stopping, and the rooms have sent their last messages. */
  SERVER_STOPPING
}
