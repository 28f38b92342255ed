package umpire.engine.room.state;

import java.util.List;
import java.util.function.Predicate;
import umpire.api.Lists;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.ChatLine;
import umpire.engine.spi.store.RoomRepository;

/** The latest chat lines of a room. */
public final class ChatLog {
  private record Entry(SideWrite.ChatMessage message, ChatLine line) {}

  private List<Entry> lines = List.of();
  private long totalLineCount;
  private int erasureCount;

  ChatLog() {}

  /** Returns how many lines have been added since the room was loaded. */
  public long getTotalLineCount() {
    return totalLineCount;
  }

  /** Returns how many times lines have been erased since the room was loaded. */
  public int getErasureCount() {
    return erasureCount;
  }

  /** Lists the retained lines that were added after the first {@code seenLineCount}. */
  public List<ChatLine> listLinesAfter(long seenLineCount) {
    return lines.stream()
        .skip(Math.max(0, lines.size() - (totalLineCount - seenLineCount)))
        .map(Entry::line)
        .toList();
  }

  void add(SideWrite.ChatMessage message, String displayName) {
    lines =
        Lists.plus(
            lines.subList(lines.size() == RoomRepository.MAX_CHAT_LINES ? 1 : 0, lines.size()),
            new Entry(
                message,
                new ChatLine(message.seat(), message.player(), displayName, message.text())));
    totalLineCount++;
  }

  /** Removes lines from memory. The store has already deleted them. */
  void removeLines(Predicate<SideWrite.ChatMessage> isRemoved) {
    List<Entry> remaining =
        lines.stream().filter(entry -> !isRemoved.test(entry.message())).toList();
    if (remaining.size() < lines.size()) {
      lines = remaining;
      erasureCount++;
    }
  }
}
