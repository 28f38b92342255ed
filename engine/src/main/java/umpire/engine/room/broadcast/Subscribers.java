package umpire.engine.room.broadcast;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import umpire.engine.protocol.Message;
import umpire.engine.spi.ClientChannel;

/** The channels that are subscribed to a room, and the replies that are queued for them. */
public final class Subscribers {
  private final Map<ClientChannel, Subscription> subscriptions = new LinkedHashMap<>(4);
  private final List<OutboundMessage> finalReplies = new ArrayList<>(0);

  public void add(ClientChannel channel, SubscriptionMode mode) {
    subscriptions.put(channel, new Subscription(channel, mode));
  }

  /** Removes {@code channel}, and returns its player if it was a player's socket. */
  public Optional<String> remove(ClientChannel channel) {
    return Optional.ofNullable(subscriptions.remove(channel))
        .flatMap(Subscription::findSocketPlayer);
  }

  public boolean contains(ClientChannel channel) {
    return subscriptions.containsKey(channel);
  }

  public List<ClientChannel> listChannels() {
    return List.copyOf(subscriptions.keySet());
  }

  public int size() {
    return subscriptions.size();
  }

  public boolean hasSocket(String player) {
    for (Subscription subscription : subscriptions.values()) {
      if (subscription.findSocketPlayer().filter(player::equals).isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** While {@code awaiting} is true, a unary channel does not get its one frame. */
  public void setAwaitingReply(ClientChannel channel, boolean awaiting) {
    Subscription subscription = subscriptions.get(channel);
    if (subscription != null) {
      subscription.setAwaitingReply(awaiting);
    }
  }

  /** Queues {@code message} for {@code channel}, if it is still subscribed. */
  public void queueReply(ClientChannel channel, Message message) {
    Subscription subscription = subscriptions.get(channel);
    if (subscription != null) {
      subscription.queueReply(message);
    }
  }

  /** Queues the only reply to a channel that is not subscribed. */
  public void queueFinalReply(ClientChannel channel, Message message) {
    finalReplies.add(new OutboundMessage.Typed(channel, message, true));
  }

  /** Queues {@code message} for each socket of the players that {@code isRecipient} accepts. */
  public void queueForPlayers(Message message, Predicate<String> isRecipient) {
    for (Subscription subscription : subscriptions.values()) {
      if (subscription.findSocketPlayer().filter(isRecipient).isPresent()) {
        subscription.queueReply(message);
      }
    }
  }

  /** Rejects every queued reply, and tells each channel to reconnect. */
  public void disconnectAll() {
    finalReplies.forEach(OutboundMessage::reject);
    subscriptions.values().forEach(Subscription::disconnect);
  }

  /** Returns a live view, through which {@link Broadcaster} removes finished subscriptions. */
  Collection<Subscription> getSubscriptions() {
    return subscriptions.values();
  }

  void drainFinalReplies(List<OutboundMessage> messages) {
    if (!finalReplies.isEmpty()) {
      messages.addAll(finalReplies);
      finalReplies.clear();
    }
  }
}
