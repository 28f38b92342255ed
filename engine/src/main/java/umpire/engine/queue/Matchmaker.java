package umpire.engine.queue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import umpire.api.Lists;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;

/**
 * One game's queue. Only players with an open request are paired. Requests time out on the thread
 * that pairs, and each player's room is remembered, so a timeout never loses a pairing.
 */
final class Matchmaker {
  private static final long REQUEST_TIMEOUT_MS = 25_000;
  private static final long PAIRING_INTERVAL_MS = 1_000;
  private static final long ROOM_REPLY_TIMEOUT_MS = 10_000;
  private static final long CLEANUP_INTERVAL_MS = 60_000;

  private final String game;
  private final EventLoop loop;
  private final RoomRouter router;
  private final RandomGenerator random;
  private final Map<String, QueueEntry> entriesByPlayer = new HashMap<>();
  private final Set<QueueEntry> waitingEntries = new LinkedHashSet<>();
  private boolean pairingScheduled;
  private long nextCleanupTime;

  Matchmaker(String game, EventLoop loop, RoomRouter router, RandomGenerator random) {
    this.game = game;
    this.loop = loop;
    this.router = router;
    this.random = random;
  }

  void enqueue(ClientChannel channel, int rating) {
    long now = loop.now();
    if (now >= nextCleanupTime) {
      entriesByPlayer.values().removeIf(entry -> entry.isExpired(now));
      nextCleanupTime = now + CLEANUP_INTERVAL_MS;
    }
    Guest guest = channel.guest().orElseThrow();
    QueueEntry entry = entriesByPlayer.computeIfAbsent(guest.id(), _ -> new QueueEntry(guest, now));
    Runnable onTimeout =
        () -> {
          if (entry.closeRequest(channel, loop.now())) {
            channel.send(Message.Frame.EMPTY);
          }
        };
    entry.openRequest(channel, rating, loop.schedule(REQUEST_TIMEOUT_MS, onTimeout), now);
    waitingEntries.add(entry);
    processQueue();
  }

  void cancelRequest(ClientChannel channel) {
    channel
        .guest()
        .map(guest -> entriesByPlayer.get(guest.id()))
        .ifPresent(entry -> entry.closeRequest(channel, loop.now()));
  }

  /** Pairs the players who have no room, and checks whether the others' matches are running. */
  private void processQueue() {
    waitingEntries.removeIf(entry -> !entry.hasOpenRequest());
    var unassigned = new ArrayList<QueueEntry>();
    for (QueueEntry entry : waitingEntries) {
      Optional<String> roomId = entry.findRoomId();
      if (roomId.isEmpty()) {
        unassigned.add(entry);
      } else if (!entry.isAwaitingRoomReply(loop.now())) {
        sendToRoom(roomId.get(), List.of(entry), RoomRequest.GetFrame::new);
      }
    }
    pairEntries(unassigned);
    if (!waitingEntries.isEmpty() && !pairingScheduled) {
      pairingScheduled = true;
      loop.schedule(
          PAIRING_INTERVAL_MS,
          () -> {
            pairingScheduled = false;
            processQueue();
          });
    }
  }

  /** The longest-waiting player goes first, and gets the nearest rating within their window. */
  private void pairEntries(List<QueueEntry> entries) {
    entries.sort(Comparator.comparingLong(QueueEntry::getWaitingSince));
    while (entries.size() > 1) {
      QueueEntry first = entries.removeFirst();
      QueueEntry nearest =
          Collections.min(entries, Comparator.comparingInt(first::getRatingDifference));
      if (first.getRatingDifference(nearest) <= first.getRatingWindow(loop.now())) {
        entries.remove(nearest);
        // The seat order is random, because a seat may have an advantage such as moving first.
        createRoom(random.nextBoolean() ? List.of(first, nearest) : List.of(nearest, first));
      }
    }
  }

  private void createRoom(List<QueueEntry> entries) {
    List<Guest> players = Lists.map(entries, QueueEntry::getGuest);
    sendToRoom(
        Ids.generateId(random),
        entries,
        channel -> new RoomRequest.CreateRated(channel, game, players));
  }

  /** Assigns {@code entries} to a room, and sends a request whose reply is a spectator's frame. */
  private void sendToRoom(
      String roomId,
      List<QueueEntry> entries,
      Function<ClientChannel, RoomRequest.Unary> createRequest) {
    entries.forEach(entry -> entry.assignRoom(roomId, loop.now() + ROOM_REPLY_TIMEOUT_MS));
    router.send(roomId, createRequest.apply(new RoomReplyChannel(roomId, entries)));
  }

  /** The channel on which a room replies to the queue. */
  private final class RoomReplyChannel implements ClientChannel {
    private final String roomId;
    private final List<QueueEntry> entries;

    RoomReplyChannel(String roomId, List<QueueEntry> entries) {
      this.roomId = roomId;
      this.entries = entries;
    }

    @Override
    public Optional<Guest> guest() {
      return Optional.empty();
    }

    @Override
    public void send(Message message) {
      loop.execute(() ->
          entries.stream()
              .filter(entry -> entry.findRoomId().equals(Optional.of(roomId)))
              .forEach(entry -> handleReply(entry, message)));
    }

    /** After {@code UNAVAILABLE} the room may or may not exist, so the next pass asks it again. */
    private void handleReply(QueueEntry entry, Message message) {
      entry.stopAwaitingRoomReply();
      String code = message instanceof Message.Failure failure ? failure.code() : "";
      if (message instanceof Message.Frame frame
          && frame.room().orElseThrow().status() == RoomStatus.PLAYING) {
        entry.replyToAll(frame, loop.now());
      } else if (!code.equals(Refusal.UNAVAILABLE)) {
        entry.clearRoom();
        if (!code.isEmpty() && !code.equals(Refusal.NOT_FOUND)) {
          entry.replyToAll(message, loop.now());
        }
      }
    }
  }
}
