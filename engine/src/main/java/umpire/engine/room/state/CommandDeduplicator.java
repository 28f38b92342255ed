package umpire.engine.room.state;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import umpire.engine.version.StateHasher;

/**
 * Remembers each player's latest accepted commands, as hashes of their ids, so that a resend is
 * detected.
 */
public final class CommandDeduplicator {
  private static final int MAX_IDS_PER_PLAYER = 256;

  /** A player who has left may still resend, so this many former players are remembered too. */
  private static final int MAX_FORMER_PLAYERS = 256;

  private final Predicate<String> isSeated;
  private final SequencedMap<String, RecentIds> idsByPlayer = new LinkedHashMap<>(4);

  /** Players that {@code isSeated} accepts are never evicted. */
  public CommandDeduplicator(Predicate<String> isSeated) {
    this.isSeated = isSeated;
  }

  public boolean contains(String player, String commandId) {
    RecentIds ids = idsByPlayer.get(player);
    return ids != null && ids.contains(hashId(commandId));
  }

  public void add(String player, String commandId) {
    addHash(player, hashId(commandId));
  }

  /** Adds the {@code hashes} that {@link #forEachEncoded} gave for {@code player}. */
  void addEncoded(String player, String hashes) {
    for (ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(hashes));
        bytes.hasRemaining(); ) {
      addHash(player, bytes.getLong());
    }
  }

  /** Calls {@code action} with each player, the least recent first, and their hashes in Base64. */
  void forEachEncoded(BiConsumer<String, String> action) {
    idsByPlayer.forEach((player, ids) -> action.accept(player, ids.encode()));
  }

  private void addHash(String player, long hash) {
    RecentIds ids = idsByPlayer.get(player);
    if (ids == null) {
      evictFormerPlayers();
      ids = new RecentIds();
    }
    ids.add(hash);
    idsByPlayer.putLast(player, ids);
  }

  private void evictFormerPlayers() {
    if (idsByPlayer.size() > MAX_FORMER_PLAYERS) {
      List<String> former = idsByPlayer.keySet().stream().filter(isSeated.negate()).toList();
      former
          .subList(0, Math.max(0, former.size() - MAX_FORMER_PLAYERS))
          .forEach(idsByPlayer::remove);
    }
  }

  /** The hash is part of the stored format. */
  private static long hashId(String commandId) {
    long hash = 0;
    for (int index = 0; index < commandId.length(); index++) {
      hash = StateHasher.mix(hash, commandId.charAt(index));
    }
    return hash;
  }

  /** One player's hashes, in a ring buffer that grows up to {@link #MAX_IDS_PER_PLAYER}. */
  private static final class RecentIds {
    private long[] hashes = new long[4];
    private int size;
    private int oldestIndex;

    boolean contains(long hash) {
      for (int index = 0; index < size; index++) {
        if (hashes[index] == hash) {
          return true;
        }
      }
      return false;
    }

    void add(long hash) {
      if (size == MAX_IDS_PER_PLAYER) {
        hashes[oldestIndex] = hash;
        oldestIndex = (oldestIndex + 1) % size;
        return;
      }
      if (size == hashes.length) {
        hashes = Arrays.copyOf(hashes, 2 * size);
      }
      hashes[size++] = hash;
    }

    String encode() {
      ByteBuffer bytes = ByteBuffer.allocate(size * Long.BYTES);
      for (int offset = 0; offset < size; offset++) {
        bytes.putLong(hashes[(oldestIndex + offset) % size]);
      }
      return Base64.getEncoder().encodeToString(bytes.array());
    }
  }
}
