package umpire.engine.protocol.http;

import java.util.Optional;
import umpire.engine.protocol.Command;

/**
 * A request to redeem a {@link Handover}.
 *
 * @param id a random idempotency key: the same id returns the same token
 */
public record Takeover(String secret, Optional<String> id) {
  public Takeover {
    id.ifPresent(Command::checkId);
  }

  @Override
  public String toString() {
    return "Takeover";
  }
}
