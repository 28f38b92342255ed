package umpire.server.http;

import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.protocol.Refusal;
import umpire.store.StoreException;

/** Converts exceptions into what a client may be told. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  /**
   * Returns the {@link Refusal} in {@code failure}. Any other exception is logged, and becomes an
   * {@code UNAVAILABLE} that reveals nothing of it.
   */
  public static Refusal toRefusal(Throwable failure) {
    return switch (failure) {
      case Refusal refusal -> refusal;
      case CompletionException wrapper when wrapper.getCause() != null ->
          toRefusal(wrapper.getCause());
      case StoreException storeFailure -> {
        LOG.warn("a request failed in the store: {}", storeFailure.getMessage());
        yield Refusal.unavailable();
      }
      default -> {
        LOG.error("a request failed", failure);
        yield Refusal.unavailable();
      }
    };
  }
}
