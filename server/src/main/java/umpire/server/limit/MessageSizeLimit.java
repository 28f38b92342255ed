package umpire.server.limit;

import umpire.engine.protocol.Refusal;

/** The size limit of a WebSocket message and of an HTTP request body. */
public final class MessageSizeLimit {
  public static final int MAX_BYTES = 16 * 1024;

  private MessageSizeLimit() {}

  public static Refusal createRefusal() {
    return new Refusal(Refusal.TOO_LARGE, "a message or body may have at most 16 KiB");
  }
}
