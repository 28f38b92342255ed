package umpire.engine.protocol;

import java.util.Optional;

/** What a client sends on a socket. */
public sealed interface Inbound permits Inbound.Hello, Inbound.Ping, Command {
  /**
   * The first message on a socket. With no {@code token}, the client is a spectator.
   *
   * @param patches whether a view may come as an RFC 6902 patch
   * @param binary whether a frame may come as a binary delta. It takes precedence over {@code
   *     patches}
   */
  record Hello(Optional<String> token, Optional<Boolean> patches, Optional<Boolean> binary)
      implements Inbound {
    @Override
    public String toString() {
      return "Hello";
    }
  }

  record Ping() implements Inbound {}
}
