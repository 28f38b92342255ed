package umpire.server.limit;

import java.util.Optional;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.server.metrics.ServerMetrics;

/** Applies the limits that a command must pass on its way to a room, by socket or by HTTP. */
public final class CommandLimiter {
  private final AdmissionController admission;
  private final RateLimits rateLimits;
  private final ServerMetrics metrics;

  public CommandLimiter(
      AdmissionController admission, RateLimits rateLimits, ServerMetrics metrics) {
    this.admission = admission;
    this.rateLimits = rateLimits;
    this.metrics = metrics;
  }

  /**
   * Counts {@code command}, or throws {@link Refusal}. The caller applies {@link
   * RateLimits#messages}, whose key depends on the transport.
   */
  public void admitCommand(Optional<Guest> sender, String addressKey, Command command) {
    admission.requireNotStalled();
    if (command instanceof Command.Chat) {
      admission.admitChatLine();
      if (sender.isPresent()) {
        rateLimits.chatLinesByGuest.acquirePermit(sender.get().id());
        rateLimits.chatLinesByAddress.acquirePermit(addressKey);
      }
    }
    metrics.recordCommand();
  }
}
