package umpire.server.auth;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;

/**
 * The authentication of one open connection, which {@link TokenMonitor} keeps current until {@link
 * #close}. Any thread may use it.
 */
public final class TokenWatch {
  private final String tokenHash;
  private final Consumer<TokenWatch> closeAction;
  private final CompletableFuture<Refusal> revocation = new CompletableFuture<>();
  private volatile Guest guest;
  private long appliedReadNumber;

  TokenWatch(String tokenHash, Guest guest, Consumer<TokenWatch> closeAction) {
    this.tokenHash = tokenHash;
    this.guest = guest;
    this.closeAction = closeAction;
  }

  /** Returns the token's guest, with their latest known name. */
  public Guest getGuest() {
    return guest;
  }

  /** Returns the refusal that must end the connection, if the watch has been revoked. */
  public Optional<Refusal> findRevocation() {
    return revocation.isDone() ? Optional.of(revocation.join()) : Optional.empty();
  }

  /** Runs {@code action} on any thread when the watch is revoked, or now if it already is. */
  @SuppressWarnings("FutureReturnValueIgnored") // The revocation never completes exceptionally.
  public void onRevocation(Consumer<Refusal> action) {
    revocation.thenAccept(action);
  }

  /** Stops the monitoring. It is idempotent. */
  public void close() {
    closeAction.accept(this);
  }

  String getTokenHash() {
    return tokenHash;
  }

  void revoke(Refusal refusal) {
    close();
    revocation.complete(refusal);
  }

  /** Reads can complete out of order, so one with a lower {@code readNumber} is ignored. */
  synchronized void updateGuest(Guest storedGuest, long readNumber) {
    if (readNumber > appliedReadNumber) {
      appliedReadNumber = readNumber;
      guest = storedGuest;
    }
  }
}
