package umpire.testkit.simulate.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import umpire.api.Lists;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.protocol.Command;

/** Records the writes, commands, server messages and injected faults of one run. */
public final class Trace {
  private final ServerMonitor monitor;
  private final List<Commit> commits = new ArrayList<>();
  private final Map<String, List<JournalEntry>> journalsByRoom = new HashMap<>();
  private final Set<String> departedPlayerIds = new HashSet<>();
  private final List<Delivery> deliveries = new ArrayList<>();
  private final Map<CommandKey, Command> commands = new HashMap<>();
  private final Set<CommandKey> resentCommands = new HashSet<>();
  private final Map<JournalPosition, List<String>> annotations = new HashMap<>();
  private final Map<String, Long> faultCounts = new HashMap<>();
  private final List<Consumer<List<JournalEntry>>> writeListeners = new ArrayList<>();
  private int channelCount;

  public Trace(ServerMonitor monitor) {
    this.monitor = monitor;
  }

  public ServerMonitor getMonitor() {
    return monitor;
  }

  /** Records that {@code write} became durable, and then runs the write listeners. */
  public void recordWrite(RoomWrite write) {
    commits.add(new Commit(write, monitor.getStatus()));
    List<JournalEntry> entries = write.entries().decode();
    journalsByRoom.computeIfAbsent(write.room(), _ -> new ArrayList<>()).addAll(entries);
    writeListeners.forEach(listener -> listener.accept(entries));
  }

  /** Registers {@code listener} to get the entries of each write. */
  public void addWriteListener(Consumer<List<JournalEntry>> listener) {
    writeListeners.add(listener);
  }

  /** Records that a player has decided to leave a room or to switch rooms. */
  public void recordDeparture(String playerId) {
    departedPlayerIds.add(playerId);
  }

  /** Returns whether {@link #recordDeparture} was called for {@code playerId}. */
  public boolean hasDeparted(String playerId) {
    return departedPlayerIds.contains(playerId);
  }

  public ChannelId allocateChannelId(String roomId, Optional<String> playerId) {
    return new ChannelId(channelCount++, roomId, playerId);
  }

  public void recordDelivery(Delivery delivery) {
    deliveries.add(delivery);
  }

  /** Records that a client sent {@code command}. A second call with the same id is a resend. */
  public void recordCommand(String playerId, Command command) {
    var key = new CommandKey(playerId, command.id());
    if (commands.put(key, command) != null) {
      resentCommands.add(key);
    }
  }

  /**
   * Adds a line of {@code text} to the formatted trace, at the current end of the room's journal.
   */
  public void addAnnotation(String roomId, String text) {
    annotations.computeIfAbsent(getEndPosition(roomId), _ -> new ArrayList<>()).add(text);
  }

  /** Counts one fault that the journal already shows. */
  public void countFault(FaultType type) {
    faultCounts.merge(type.getLabel(), 1L, Long::sum);
  }

  /** Counts one fault, and adds {@code description} as an annotation to each of {@code roomIds}. */
  public void recordFault(FaultType type, List<String> roomIds, String description) {
    countFault(type);
    roomIds.forEach(roomId -> addAnnotation(roomId, description));
  }

  /** Returns the writes of all rooms, in commit order. */
  public List<RoomWrite> getWrites() {
    return Lists.map(commits, Commit::write);
  }

  public List<Commit> listCommits(String roomId) {
    return commits.stream().filter(commit -> commit.write().room().equals(roomId)).toList();
  }

  /** Returns every durable entry of the room, including those that a snapshot has truncated. */
  public List<JournalEntry> getJournal(String roomId) {
    return List.copyOf(journalsByRoom.getOrDefault(roomId, List.of()));
  }

  public int getJournalSize(String roomId) {
    return journalsByRoom.getOrDefault(roomId, List.of()).size();
  }

  public JournalPosition getEndPosition(String roomId) {
    return new JournalPosition(roomId, getJournalSize(roomId));
  }

  /** Returns the number of the room's durable entries of {@code type}. */
  public long countEntries(String roomId, Class<? extends JournalEntry> type) {
    return journalsByRoom.getOrDefault(roomId, List.of()).stream().filter(type::isInstance).count();
  }

  public boolean hasUnfinishedMatch(String roomId) {
    return JournalEntry.hasUnfinishedMatch(journalsByRoom.getOrDefault(roomId, List.of()));
  }

  public List<Delivery> listDeliveries(String roomId) {
    return deliveries.stream()
        .filter(delivery -> delivery.channel().roomId().equals(roomId))
        .toList();
  }

  public Optional<Command> findCommand(CommandKey key) {
    return Optional.ofNullable(commands.get(key));
  }

  public boolean wasResent(CommandKey key) {
    return resentCommands.contains(key);
  }

  /** Returns the number of injected faults, by report label. */
  public Map<String, Long> getFaultCounts() {
    return Map.copyOf(faultCounts);
  }

  List<String> getAnnotations(JournalPosition position) {
    return List.copyOf(annotations.getOrDefault(position, List.of()));
  }
}
