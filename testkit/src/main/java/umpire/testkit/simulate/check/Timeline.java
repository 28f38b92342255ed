package umpire.testkit.simulate.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.json.RawJson;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.engine.replay.TranscriptVerifier;
import umpire.testkit.simulate.trace.JournalPosition;

/**
 * The state of a room after each journal entry. The replay shares no code with the room's own state
 * handling, so the checks can use it as an oracle.
 */
public final class Timeline {
  private final GameDefinition definition;
  private final String roomId;
  private final List<JournalEntry> entries;
  private final List<ReplayedRoom> states = new ArrayList<>();
  private final List<ReplayedMatch> matches = new ArrayList<>();
  private final List<ReplayedEvent> currentMatchEvents = new ArrayList<>();
  private @Nullable MatchSetup currentSetup;

  /** Replays {@code entries}. Throws {@link InvariantViolation} if an event cannot be applied. */
  public Timeline(GameDefinition definition, String roomId, List<JournalEntry> entries) {
    this.definition = definition;
    this.roomId = roomId;
    this.entries = List.copyOf(entries);
    states.add(
        new ReplayedRoom(
            new JournalPosition(roomId, 0), Optional.empty(), Map.of(), Optional.empty()));
    for (JournalEntry entry : entries) {
      states.add(applyEntry(getFinalState(), entry));
      if (entry instanceof JournalEntry.MatchEnded) {
        collectCurrentMatch();
      }
    }
    collectCurrentMatch();
  }

  public GameDefinition getDefinition() {
    return definition;
  }

  public ReplayedRoom getFinalState() {
    return states.getLast();
  }

  /** Returns the room's matches, in order. Only the last may be unfinished. */
  public List<ReplayedMatch> getMatches() {
    return Collections.unmodifiableList(matches);
  }

  String getRoomId() {
    return roomId;
  }

  List<JournalEntry> getEntries() {
    return entries;
  }

  /** Returns the state after the first {@code offset} entries. */
  ReplayedRoom getStateAt(int offset) {
    return states.get(offset);
  }

  List<ReplayedRoom> getStates() {
    return Collections.unmodifiableList(states);
  }

  private void collectCurrentMatch() {
    if (currentSetup != null) {
      matches.add(
          new ReplayedMatch(currentSetup, List.copyOf(currentMatchEvents), getFinalState()));
      currentSetup = null;
      currentMatchEvents.clear();
    }
  }

  private ReplayedRoom applyEntry(ReplayedRoom previous, JournalEntry entry) {
    var position = new JournalPosition(roomId, states.size());
    Optional<Match> match = previous.match();
    Map<Integer, Occupant> occupantsBySeat = previous.occupantsBySeat();
    Optional<JournalEntry.MatchEnded> endEntry = previous.endEntry();
    switch (entry) {
      case JournalEntry.Seated(int seat, Occupant occupant) -> {
        occupantsBySeat = new TreeMap<>(occupantsBySeat);
        occupantsBySeat.put(seat, occupant);
      }
      case JournalEntry.Vacated(int seat) -> {
        occupantsBySeat = new TreeMap<>(occupantsBySeat);
        occupantsBySeat.remove(seat);
      }
      case JournalEntry.MatchStarted start -> {
        currentSetup = start.setup();
        match =
            Optional.of(
                replayStep(
                    position,
                    () -> RulesError.guard(() -> Match.start(definition, start.setup()))));
        endEntry = Optional.empty();
      }
      case JournalEntry.MatchEvent(long timeMs, Event<RawJson> event, _) -> {
        Match before = match.orElseThrow();
        Match after =
            replayStep(position, () -> TranscriptVerifier.verifyEvent(before, timeMs, event));
        currentMatchEvents.add(new ReplayedEvent(event, timeMs, before, after, position));
        match = Optional.of(after);
      }
      case JournalEntry.MatchCheckpoint(Checkpoint stored) ->
          ResumeCheck.checkUpgrade(definition, requireNonNull(currentSetup), previous, stored);
      case JournalEntry.MatchEnded end -> endEntry = Optional.of(end);
      default -> {}
    }
    return new ReplayedRoom(position, match, occupantsBySeat, endEntry);
  }

  private static Match replayStep(JournalPosition position, Supplier<Match> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException timingError) {
      throw createDivergence(position, timingError.getMessage());
    } catch (RulesError error) {
      if (error.getCause() instanceof Refusal refusal) {
        throw createDivergence(position, "the last event is refused: " + refusal.getCode());
      }
      throw RulesErrorCheck.toViolation(position, error);
    }
  }

  private static InvariantViolation createDivergence(
      JournalPosition position, @Nullable String reason) {
    return new InvariantViolation(
        Invariant.DETERMINISM,
        position,
        "On replay, " + reason + ". " + ReplayCheck.DETERMINISM_HINT);
  }
}
