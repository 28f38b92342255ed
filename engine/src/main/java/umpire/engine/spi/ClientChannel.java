package umpire.engine.spi;

import java.util.Optional;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;

/** The destination of a request's replies: a socket, one HTTP request, or another room. */
public interface ClientChannel {
  /** Returns the authenticated guest, or empty for a client with no token. */
  Optional<Guest> guest();

  /**
   * Delivers a message whose content is already durable. Must not block. A {@link Message.Failure}
   * with no id is final: the room has removed this channel, and later messages can be ignored.
   */
  void send(Message message);
}
