package umpire.server.limit;

import java.time.Duration;
import umpire.engine.spi.EventLoop;

/**
 * Declares every rate limit. To add one, declare it here and acquire a permit from it where the
 * operation starts. The limits per address allow for a school of 500 phones behind one router.
 */
public final class RateLimits {
  /** Keyed by guest id for HTTP commands. A socket has a bucket of its own. */
  public final RateLimiter messages;

  // Keyed by guest id.
  public final RateLimiter chatLinesByGuest;
  public final RateLimiter quickMatchRequests;
  public final RateLimiter identityChanges;
  public final RateLimiter roomListReads;

  // Keyed by address.
  public final AddressRateLimiter httpRequests;
  public final AddressRateLimiter socketMessagesByAddress;
  public final AddressRateLimiter chatLinesByAddress;
  public final AddressRateLimiter newGuests;
  public final AddressRateLimiter newRooms;
  public final AddressRateLimiter wrongRoomCodes;
  public final AddressRateLimiter replays;
  public final AddressRateLimiter ratingReads;
  public final AddressRateLimiter takeovers;
  public final DistinctRoomLimiter distinctRooms;

  /** Separate from {@link #distinctRooms}, so that open home pages cannot keep a player out. */
  public final DistinctRoomLimiter listedRooms;

  private final long scale;
  private final LimitLog limitLog;
  private final EventLoop clock;

  /** Creates the limiters, with each limit multiplied by {@code scale}. */
  public RateLimits(long scale, LimitLog limitLog, EventLoop clock) {
    this.scale = scale;
    this.limitLog = limitLog;
    this.clock = clock;
    Duration threeSeconds = Duration.ofSeconds(3);
    Duration tenSeconds = Duration.ofSeconds(10);
    Duration minute = Duration.ofMinutes(1);
    Duration hour = Duration.ofHours(1);

    messages = limitPerGuest("messages", Rate.of(200, threeSeconds));
    chatLinesByGuest = limitPerGuest("chat lines", Rate.of(10, tenSeconds));
    quickMatchRequests = limitPerGuest("quick-match requests", Rate.of(60, minute));
    identityChanges = limitPerGuest("changes to your name or device", Rate.of(20, hour));
    roomListReads = limitPerGuest("room list reads", Rate.of(120, minute));

    // The burst is for a crowd that loads the site's files at once.
    httpRequests = limitWithoutTotal("requests", new Rate(20_000, 10_000, tenSeconds));
    socketMessagesByAddress = limitPerAddress("messages", Rate.of(8_000, threeSeconds), 100);
    chatLinesByAddress = limitPerAddress("chat lines", Rate.of(1_000, tenSeconds), 40);
    newGuests = limitPerAddress("new players", Rate.of(1_000, hour), 20);
    newRooms = limitPerAddress("new rooms", Rate.of(2_000, hour), 30);
    // The burst is for a crowd's typing errors, and the refill bounds an address that keeps
    // guessing.
    wrongRoomCodes = limitPerAddress("wrong codes", new Rate(600, 100, hour), 100);
    replays = limitPerAddress("replays", Rate.of(600, minute), 20);
    ratingReads = limitPerAddress("leaderboard and record reads", Rate.of(2_000, minute), 30);
    takeovers = limitPerAddress("device links", Rate.of(500, hour), 20);
    distinctRooms =
        new DistinctRoomLimiter(
            limitWithoutTotal("different rooms", Rate.of(1_500, minute)), minute, clock);
    listedRooms =
        new DistinctRoomLimiter(
            limitWithoutTotal("listed rooms", Rate.of(1_500, minute)), minute, clock);
  }

  private RateLimiter limitPerGuest(String description, Rate rate) {
    return new RateLimiter(description, rate.multiply(scale), clock);
  }

  /** The whole server allows {@code totalFactor} times the {@code rate} of one address. */
  private AddressRateLimiter limitPerAddress(String description, Rate rate, int totalFactor) {
    return new AddressRateLimiter(
        description, rate.multiply(scale), rate.multiply(scale * totalFactor), limitLog, clock);
  }

  private AddressRateLimiter limitWithoutTotal(String description, Rate rate) {
    return new AddressRateLimiter(
        description, rate.multiply(scale), AddressRateLimiter.NO_TOTAL_LIMIT, limitLog, clock);
  }
}
