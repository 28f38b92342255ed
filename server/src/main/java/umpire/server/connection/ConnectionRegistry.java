package umpire.server.connection;

import io.netty.channel.Channel;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import umpire.server.limit.ClientAddresses;

/**
 * Tracks every open connection. At the limit, a connection from a network that has few evicts one
 * from the network that has most, so a few addresses cannot lock out all others.
 */
public final class ConnectionRegistry {
  private final Map<String, SequencedSet<Channel>> channelsByNetwork = new HashMap<>();
  private final long maxConnections;
  private volatile long connectionCount;

  public ConnectionRegistry(long maxConnections) {
    this.maxConnections = maxConnections;
  }

  public long getConnectionCount() {
    return connectionCount;
  }

  public synchronized List<Channel> listChannels() {
    return channelsByNetwork.values().stream().flatMap(Set::stream).toList();
  }

  public void broadcastEvent(ConnectionEvent event) {
    listChannels().forEach(channel -> channel.pipeline().fireUserEventTriggered(event));
  }

  /** Blocks until every connection has closed, or until {@code timeout} has elapsed. */
  public void awaitAllClosed(Duration timeout) {
    long deadlineNanos = System.nanoTime() + timeout.toNanos();
    for (Channel channel : listChannels()) {
      long remainingNanos = Math.max(0, deadlineNanos - System.nanoTime());
      channel.closeFuture().awaitUninterruptibly(remainingNanos, TimeUnit.NANOSECONDS);
    }
  }

  /**
   * Registers {@code channel}, or returns false if the limit is reached and none can be evicted.
   */
  synchronized boolean tryRegister(String addressKey, Channel channel) {
    String networkKey = ClientAddresses.toNetworkKey(addressKey);
    if (connectionCount >= maxConnections && !tryEvictFor(networkKey)) {
      return false;
    }
    addChannel(networkKey, channel);
    return true;
  }

  /** Counts a proxy's {@code channel} under the address of the client that now uses it. */
  synchronized void reassignChannel(String oldAddressKey, String newAddressKey, Channel channel) {
    if (unregisterChannel(oldAddressKey, channel)) {
      addChannel(ClientAddresses.toNetworkKey(newAddressKey), channel);
    }
  }

  /** Removes {@code channel}, and returns whether it was registered. */
  synchronized boolean unregisterChannel(String addressKey, Channel channel) {
    String networkKey = ClientAddresses.toNetworkKey(addressKey);
    SequencedSet<Channel> channels = channelsByNetwork.get(networkKey);
    if (channels == null || !channels.remove(channel)) {
      return false;
    }
    if (channels.isEmpty()) {
      channelsByNetwork.remove(networkKey);
    }
    connectionCount = connectionCount - 1;
    return true;
  }

  private synchronized void addChannel(String networkKey, Channel channel) {
    channelsByNetwork.computeIfAbsent(networkKey, _ -> new LinkedHashSet<>(2)).add(channel);
    connectionCount = connectionCount + 1;
  }

  /** Evicts the largest network's newest channel: older ones are more likely to be in a match. */
  @SuppressWarnings("FutureReturnValueIgnored") // A failure to close needs no handling.
  private boolean tryEvictFor(String networkKey) {
    SequencedSet<Channel> ownChannels = channelsByNetwork.get(networkKey);
    int ownCount = ownChannels == null ? 0 : ownChannels.size();
    if (ownCount >= connectionCount / channelsByNetwork.size()) {
      return false;
    }
    var largestNetwork =
        Collections.max(
            channelsByNetwork.entrySet(),
            Comparator.comparingInt(entry -> entry.getValue().size()));
    if (largestNetwork.getValue().size() <= ownCount + 1) {
      return false;
    }
    Channel newestChannel = largestNetwork.getValue().getLast();
    unregisterChannel(largestNetwork.getKey(), newestChannel);
    newestChannel.close();
    return true;
  }
}
