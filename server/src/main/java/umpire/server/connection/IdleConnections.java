package umpire.server.connection;

import io.netty.channel.Channel;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;

/**
 * The HTTP connections that are waiting for a request. A browser keeps up to six, and opens another
 * when it needs one, so they are the first to be closed at a limit. Any thread may use it.
 */
final class IdleConnections {
  private final SequencedMap<Channel, String> addressKeysByChannel = new LinkedHashMap<>();
  private final Map<String, SequencedSet<Channel>> channelsByAddress = new HashMap<>();

  synchronized void addChannel(String addressKey, Channel channel) {
    if (channel.isOpen() && addressKeysByChannel.putIfAbsent(channel, addressKey) == null) {
      channelsByAddress.computeIfAbsent(addressKey, _ -> new LinkedHashSet<>(2)).add(channel);
    }
  }

  synchronized void removeChannel(Channel channel) {
    String addressKey = addressKeysByChannel.remove(channel);
    if (addressKey != null) {
      channelsByAddress.computeIfPresent(
          addressKey,
          (_, channels) -> channels.remove(channel) && channels.isEmpty() ? null : channels);
    }
  }

  /**
   * Starts to close the connection that has been idle for longest, and returns whether there is
   * one.
   */
  synchronized boolean closeOldest() {
    return closeFirst(addressKeysByChannel.sequencedKeySet());
  }

  /** As {@link #closeOldest()}, among the connections of {@code addressKey}. */
  synchronized boolean closeOldest(String addressKey) {
    return closeFirst(channelsByAddress.getOrDefault(addressKey, Collections.emptySortedSet()));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure to close needs no handling.
  private boolean closeFirst(SequencedSet<Channel> channels) {
    if (channels.isEmpty()) {
      return false;
    }
    Channel oldest = channels.getFirst();
    removeChannel(oldest);
    // An immediate close would run its listeners, which take other locks, while the caller holds
    // its own.
    oldest.eventLoop().execute(oldest::close);
    return true;
  }
}
