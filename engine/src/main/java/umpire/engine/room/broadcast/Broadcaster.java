package umpire.engine.room.broadcast;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomState;

/**
 * A room's output stage: it turns the room's state into messages for its subscribers. The rest of
 * the room knows nothing of how frames are built, compared or throttled.
 */
public final class Broadcaster {
  private final RoomState state;
  private final Subscribers subscribers;
  private final ViewCache viewCache;
  private final ViewerStateBuilder stateBuilder;
  private final BroadcastThrottle throttle = new BroadcastThrottle();

  public Broadcaster(RoomState state, Subscribers subscribers, ViewCache viewCache) {
    this.state = state;
    this.subscribers = subscribers;
    this.viewCache = viewCache;
    stateBuilder = new ViewerStateBuilder(state, viewCache);
  }

  /** Returns whether every subscriber gets a frame now. If not, schedules a later broadcast. */
  public boolean tryBroadcastToAll() {
    return throttle.tryAcquire(
        state.getSeats().size(),
        state.getClock().now(),
        state.findMatch().flatMap(Match::getDeadline));
  }

  /**
   * Computes the views of the subscribers that are due, so that none gets a frame if one view
   * fails.
   *
   * @throws RulesError if a view cannot be computed
   */
  public void computeViews(boolean toAll) {
    if (state.findMatch().isPresent()) {
      for (Subscription subscription : subscribers.getSubscriptions()) {
        if (subscription.isDue(toAll)) {
          viewCache.getView(state.findSeat(subscription.getPlayer()));
        }
      }
    }
  }

  /**
   * Adds the messages for the subscribers that are due to {@code messages}. Removes the unary
   * subscriptions among them, and those that may no longer see the room.
   *
   * @throws RulesError if a view cannot be encoded. A later call serves the remaining subscribers
   */
  public void drainMessages(boolean toAll, List<OutboundMessage> messages) {
    subscribers.drainFinalReplies(messages);
    var encoder = new FrameEncoder(state.getClock().getMatchTime(), subscribers.size());
    for (Iterator<Subscription> iterator = subscribers.getSubscriptions().iterator();
        iterator.hasNext(); ) {
      Subscription subscription = iterator.next();
      if (!subscription.isDue(toAll)) {
        continue;
      }
      subscription.drainTo(messages, state, stateBuilder, encoder);
      Optional<Refusal> refusal = findEvictionRefusal(subscription);
      if (subscription.isUnary()) {
        iterator.remove();
      } else if (refusal.isPresent()) {
        messages.add(
            new OutboundMessage.Typed(
                subscription.getChannel(), refusal.get().toFinalFailure(), true));
        iterator.remove();
      }
    }
    viewCache.evictStaleViews();
  }

  /** A lock keeps out newcomers, so it ends an open socket only if its player has been kicked. */
  private Optional<Refusal> findEvictionRefusal(Subscription subscription) {
    Optional<String> player = subscription.getPlayer();
    return state
        .findAccessRefusal(player)
        .filter(_ ->
            state.isClosed()
                || !subscription.isSocket()
                || player.filter(state::isKicked).isPresent());
  }

  /** Returns the loop time of the next throttled broadcast, or {@link RoomClock#NEVER}. */
  public long getNextWakeTime() {
    return throttle.getNextWakeTime();
  }

  /** Returns the room part of a spectator's frame. */
  public RoomPart buildSpectatorRoomPart() {
    return stateBuilder.buildRoomPart(Optional.empty());
  }
}
