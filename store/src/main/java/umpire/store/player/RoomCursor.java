package umpire.store.player;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A room's position in a player's room list, which is sorted by descending {@code sortKey} and then
 * by {@code roomId}.
 */
public record RoomCursor(long sortKey, String roomId) {
  /** Precedes every room. */
  public static final RoomCursor START = new RoomCursor(Long.MAX_VALUE, "");

  private static final Pattern FORMAT = Pattern.compile("([0-9]{1,18})\\.([A-Za-z0-9_-]{22})");

  /** Parses the result of {@link #formatCursor}. Returns empty for any other {@code text}. */
  public static Optional<RoomCursor> parseCursor(String text) {
    Matcher matcher = FORMAT.matcher(text);
    return matcher.matches()
        ? Optional.of(new RoomCursor(Long.parseLong(matcher.group(1)), matcher.group(2)))
        : Optional.empty();
  }

  public String formatCursor() {
    return sortKey + "." + roomId;
  }
}
