package umpire.server.limit;

import java.util.function.Consumer;
import java.util.function.Function;

/** Declares every limit on what clients hold at one time. {@link RateLimits} has the rates. */
public final class Quotas {
  /** Large enough for the largest replay. */
  private static final long MAX_QUEUED_BYTES_PER_ADDRESS = 20 << 20;

  /** A socket and three requests for each of 500 players. Idle connections are reclaimed first. */
  private static final long MAX_CONNECTIONS_PER_ADDRESS = 2_048;

  public final Quota connectionsByAddress;
  public final Quota queuedBytesByAddress;
  public final Quota spectatorsByAddress;
  public final Quota spectatorsByRoom;

  /** Counts sockets and long polls. */
  public final Quota subscriptionsByGuest;

  /** Creates the quotas, with each limit per address or guest multiplied by {@code scale}. */
  public Quotas(long scale, Capacity capacity, LimitLog limitLog) {
    Function<String, Consumer<String>> logAs =
        limitName -> addressKey -> limitLog.recordRefusal(addressKey, limitName);
    // Even on a small server, one address must leave half for the others.
    long connectionLimit = Math.min(MAX_CONNECTIONS_PER_ADDRESS, capacity.getMaxConnections() / 2);
    connectionsByAddress =
        new Quota(connectionLimit * scale, Long.MAX_VALUE, logAs.apply("connections"));
    queuedBytesByAddress =
        new Quota(
            MAX_QUEUED_BYTES_PER_ADDRESS * scale,
            capacity.getMaxQueuedBytes(),
            logAs.apply("buffered bytes"));
    spectatorsByAddress =
        new Quota(1_024 * scale, capacity.getMaxSpectators(), logAs.apply("spectators"));
    spectatorsByRoom = new Quota(capacity.getMaxSpectatorsPerRoom(), Long.MAX_VALUE);
    subscriptionsByGuest = new Quota(128 * scale, Long.MAX_VALUE);
  }
}
