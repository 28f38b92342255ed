package umpire.engine.room.state;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import umpire.api.Event;
import umpire.api.Seating;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.RulesStamp;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.replay.SuspensionException;
import umpire.engine.replay.TranscriptHash;
import umpire.engine.room.policy.RatedPolicy;
import umpire.engine.spi.EventLoop;

/**
 * The only class that changes a {@link RoomState}. Each room has one, and only {@code Room} applies
 * decisions to it.
 */
public final class StateWriter {
  private final RoomState state;
  private final JournalWriter journal;
  private long revisionAtLastWrite;

  private StateWriter(RoomState state, Optional<StoredRoom> stored) {
    this.state = state;
    journal = new JournalWriter(state, stored);
  }

  /** Creates the state of a new room, which has no settings until its first entry. */
  public static StateWriter create(
      String roomId, String code, GameCatalog catalog, EventLoop loop) {
    return new StateWriter(new RoomState(roomId, code, catalog, loop), Optional.empty());
  }

  /** Rebuilds the state of a stored room, except for its running match. */
  public static StateWriter restore(
      String roomId, String code, GameCatalog catalog, EventLoop loop, LoadedRoom loaded) {
    var state = new RoomState(roomId, code, catalog, loop);
    var writer = new StateWriter(state, Optional.of(loaded.stored()));
    loaded.entries().forEach(writer::applyEntry);
    loaded.entries().forEach(writer.journal::countStoredEntry);
    state.nextPosition = loaded.stored().nextPosition();
    loaded.inventories().stream()
        .filter(inventory -> state.seats.isSeated(inventory.player()))
        .forEach(inventory -> state.getBalances().addInventory(inventory));
    loaded.guests().forEach(state.names::addIfAbsent);
    Map<String, String> names =
        loaded.guests().stream().collect(Collectors.toMap(Guest::id, Guest::name));
    for (SideWrite.ChatMessage line : loaded.stored().chat()) {
      state.chat.add(
          line, state.names.findLabel(line.player()).orElse(names.getOrDefault(line.player(), "")));
    }
    return writer;
  }

  public RoomState getState() {
    return state;
  }

  public void advanceClock() {
    state.clock.advance();
  }

  public boolean isCheckpointDue(long loopTime) {
    return journal.isCheckpointDue(loopTime);
  }

  public void requestCheckpoint() {
    journal.requestCheckpoint();
  }

  public void apply(Decision.StateChange change) {
    switch (change) {
      case Decision.Append(JournalEntry entry) -> {
        applyEntry(entry);
        state.nextPosition++;
        journal.append(entry);
      }
      case Decision.AppendLazily(List<JournalEntry> entries) -> {
        entries.forEach(this::applyEntry);
        state.nextPosition += entries.size();
        journal.appendLazily(entries);
      }
      case Decision.Suspend(SuspensionException failure) -> state.suspension = failure;
      case Decision.Attach(SideWrite sideWrite) -> {
        applySideWrite(sideWrite);
        journal.attach(sideWrite);
      }
      case Decision.SetMatch(Match match) -> state.match = match;
      case Decision.SetMatchTime(long matchTime) -> state.clock.setMatchTime(matchTime);
      case Decision.SetClockPaused(boolean paused) -> state.clock.setPaused(paused);
      case Decision.AddInventory(PlayerInventory inventory) ->
          state.getBalances().addInventory(inventory);
      case Decision.AddName(Guest guest) -> state.names.addIfAbsent(guest);
      case Decision.UpdateGuest(Guest guest, boolean erased) -> {
        state.names.replace(guest);
        if (erased) {
          state.chat.removeLines(line -> line.player().equals(guest.id()));
        }
        state.revision++;
      }
      case Decision.RemoveChatLine(long position) -> {
        state.chat.removeLines(line -> line.position() == position);
        state.revision++;
      }
    }
  }

  /**
   * Returns a decision that attaches a snapshot, if one is due. No entry may follow it in the same
   * write.
   *
   * @param live whether the room has a timer. If not, it may be unloaded, and needs a checkpoint
   * @throws RulesError if the state of the match cannot be encoded
   */
  public Decision decideSnapshot(boolean live) {
    return journal.isSnapshotDue(live)
        ? new Decision.Attach(SnapshotBuilder.build(state))
        : Decision.none();
  }

  /**
   * Takes the write that stores every change since the last call, if there is any.
   *
   * @param live whether the room has a timer, and so must be loaded at start-up
   */
  public Optional<RoomWrite> takeWrite(boolean live) {
    if (revisionAtLastWrite != state.revision) {
      revisionAtLastWrite = state.revision;
      state.names.removeUnseated();
    }
    return journal.takeWrite(live);
  }

  private void applyEntry(JournalEntry entry) {
    switch (entry) {
      case JournalEntry.Configured settings -> {
        state.settings = settings;
        // A game that is no longer installed counts as having a lobby, so its room can close.
        Seating seating =
            state.findGame().map(game -> game.getManifest().seating()).orElse(Seating.FIXED);
        state.policy = state.policy.withSeating(seating);
      }
      case JournalEntry.MarkedRated() -> state.policy = new RatedPolicy();
      case JournalEntry.Seated(int seat, Occupant occupant) -> occupySeat(seat, occupant);
      case JournalEntry.Vacated(int seat) -> {
        recordDeparture(seat);
        state.seats.vacate(seat);
      }
      case JournalEntry.Displaced(Occupant.Person person) ->
          state.formerOccupants.addDisplaced(person);
      case JournalEntry.Departed(int seat, Occupant occupant) ->
          state.formerOccupants.addDeparted(seat, occupant);
      case JournalEntry.StartDeferred(boolean deferred) -> state.startDeferred = deferred;
      case JournalEntry.Kicked(String player) -> addKickedPlayer(player);
      case JournalEntry.CommandAccepted(String player, String commandId) ->
          state.acceptedCommands.add(player, commandId);
      case JournalEntry.CommandsCheckpoint(String player, String hashes) ->
          state.acceptedCommands.addEncoded(player, hashes);
      case JournalEntry.MatchStarted start -> startMatch(start);
      case JournalEntry.MatchEvent(long at, Event<RawJson> event, _) ->
          requireNonNull(state.transcriptHash).addEvent(at, event);
      case JournalEntry.MatchUpgraded(RulesStamp rules) -> {
        state.rules = rules;
        requireNonNull(state.transcriptHash).addUpgrade(rules.version(), rules.fingerprint());
      }
      case JournalEntry.HashCheckpoint(String hash) ->
          state.transcriptHash = new TranscriptHash(hash);
      case JournalEntry.MatchEnded end -> {
        state.matchEnd = end;
        state.match = null;
        state.suspension = null;
        state.transcriptHash = null;
        state.status = RoomStatus.ENDED;
      }
      case JournalEntry.Reopened() -> {
        state.status = RoomStatus.LOBBY;
        state.startDeferred = false;
        state.formerOccupants.clearDeparted();
      }
      case JournalEntry.Closed() -> state.closed = true;
      case JournalEntry.InventoryReleased(String player) ->
          state.getBalances().removePlayer(player);
      // Decoding a match's state calls its rules, which is MatchRecovery's job.
      case JournalEntry.MatchCheckpoint(Checkpoint checkpoint) ->
          state.checkpointTurn = checkpoint.turn();
    }
    if (!(entry instanceof JournalEntry.MatchEvent
        || entry instanceof JournalEntry.CommandAccepted)) {
      state.revision++;
    }
  }

  private void occupySeat(int seat, Occupant occupant) {
    if (occupant instanceof Occupant.Person person) {
      state.formerOccupants.removeDisplaced(person.player());
    } else if (state.seats.findPlayer(seat).isPresent()) {
      recordDeparture(seat);
    }
    state.seats.occupy(seat, occupant);
  }

  private void addKickedPlayer(String player) {
    if (state.kickedPlayers.isEmpty()) {
      state.kickedPlayers = new LinkedHashSet<>();
    }
    state.kickedPlayers.add(player);
  }

  private void startMatch(JournalEntry.MatchStarted start) {
    state.matchStart = start;
    state.rules = start.rules().orElse(null);
    state.checkpointTurn = start.setup().turn();
    state.matchEnd = null;
    state.transcriptHash = new TranscriptHash(start.setup());
    state.status = RoomStatus.PLAYING;
    state.clock.setMatchTime(0);
    state.startDeferred = false;
    state.formerOccupants.clearDeparted();
  }

  private void recordDeparture(int seat) {
    Occupant occupant = state.seats.getOccupants().get(seat);
    if (occupant != null
        && state.status != RoomStatus.LOBBY
        && !requireNonNull(state.matchStart).world()) {
      state.formerOccupants.addDeparted(seat, occupant);
    }
  }

  private void applySideWrite(SideWrite sideWrite) {
    if (sideWrite instanceof SideWrite.ChatMessage line) {
      state.chat.add(line, state.names.findLabel(line.player()).orElseThrow());
    } else if (sideWrite instanceof SideWrite.LedgerUpdate update
        && update.change() instanceof LedgerChange.Posting posting) {
      state.getBalances().applyPostings(List.of(posting));
    }
  }
}
