package umpire.engine.queue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.spi.ClientChannel;

/** One player's position in a queue, shared by all of their requests. */
final class QueueEntry {
  private static final int INITIAL_RATING_WINDOW = 100;
  private static final int WAIT_MS_PER_RATING_POINT = 10;
  private static final long UNLIMITED_WINDOW_AFTER_MS = 10_000;

  /** A request within this time of the last one keeps the queue position and the rating window. */
  private static final long POSITION_TTL_MS = 10_000;

  /** How long the assigned room is remembered, and returned to a request made during its match. */
  private static final long ROOM_TTL_MS = 3_600_000;

  /** The open requests, each with the action that cancels its timeout. */
  private final Map<ClientChannel, Runnable> openRequests = new LinkedHashMap<>(2);

  private Guest guest;
  private int rating;
  private long waitingSince;
  private long lastRequestTime;
  private Optional<String> roomId = Optional.empty();
  private long roomReplyDeadline;

  QueueEntry(Guest guest, long now) {
    this.guest = guest;
    waitingSince = now;
    lastRequestTime = now;
  }

  Guest getGuest() {
    return guest;
  }

  long getWaitingSince() {
    return waitingSince;
  }

  /** Returns the assigned room. The player is not paired until its match is known to have ended. */
  Optional<String> findRoomId() {
    return roomId;
  }

  void assignRoom(String roomId, long replyDeadline) {
    this.roomId = Optional.of(roomId);
    roomReplyDeadline = replyDeadline;
  }

  void clearRoom() {
    roomId = Optional.empty();
  }

  boolean isAwaitingRoomReply(long now) {
    return now < roomReplyDeadline;
  }

  void stopAwaitingRoomReply() {
    roomReplyDeadline = 0;
  }

  void openRequest(ClientChannel channel, int rating, Runnable cancelTimeout, long now) {
    if (!hasOpenRequest() && now - lastRequestTime > POSITION_TTL_MS) {
      waitingSince = now;
    }
    guest = channel.guest().orElseThrow();
    this.rating = rating;
    openRequests.put(channel, cancelTimeout);
  }

  /** Closes the request on {@code channel}, and returns whether it was open. */
  boolean closeRequest(ClientChannel channel, long now) {
    Runnable cancelTimeout = openRequests.remove(channel);
    if (cancelTimeout != null) {
      cancelTimeout.run();
      lastRequestTime = now;
    }
    return cancelTimeout != null;
  }

  /** Sends {@code message} to every open request, and resets the waiting time. */
  void replyToAll(Message message, long now) {
    for (ClientChannel channel : List.copyOf(openRequests.keySet())) {
      closeRequest(channel, now);
      channel.send(message);
    }
    waitingSince = now;
  }

  boolean hasOpenRequest() {
    return !openRequests.isEmpty();
  }

  boolean isExpired(long now) {
    return !hasOpenRequest()
        && now - lastRequestTime > (roomId.isPresent() ? ROOM_TTL_MS : POSITION_TTL_MS);
  }

  int getRatingDifference(QueueEntry other) {
    return Math.abs(rating - other.rating);
  }

  /** Returns the largest rating difference that the player's waiting time allows. */
  long getRatingWindow(long now) {
    long waitedMs = now - waitingSince;
    return waitedMs >= UNLIMITED_WINDOW_AFTER_MS
        ? Long.MAX_VALUE
        : INITIAL_RATING_WINDOW + waitedMs / WAIT_MS_PER_RATING_POINT;
  }
}
