package umpire.engine.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Attendance;
import umpire.engine.absence.AttendanceLog;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.json.RawJson;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.Events;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.match.StoredValueReader;
import umpire.engine.protocol.Refusal;

/**
 * Rebuilds an unfinished match from its last checkpoint and the events after it. Each replayed
 * state must have the digest that was stored with its event, so other code cannot change the past.
 */
public final class MatchRestorer {
  private final StoredValueReader reader;
  private final GameVersion stored;

  /**
   * Prepares to restore a match that was last played under {@code stored}.
   *
   * @throws SuspensionException if no installed game can continue it
   */
  public MatchRestorer(GameCatalog catalog, GameVersion stored) {
    this.stored = stored;
    reader =
        catalog
            .findRoute(stored.game(), stored.version())
            .orElseThrow(
                () -> new SuspensionException(Suspension.ofMissingRoute(catalog, stored), null))
            .createReader(stored.version());
  }

  /** Returns the rules under which the match continues. */
  public GameDefinition getGame() {
    return reader.getGame();
  }

  /**
   * Returns the match that began with {@code start}, after the last of {@code roomEntries}.
   *
   * @throws SuspensionException if a stored value is unreadable, or the replay diverges
   */
  public Match restoreMatch(JournalEntry.MatchStarted start, List<JournalEntry> roomEntries) {
    int firstIndex = roomEntries.lastIndexOf(start) + 1;
    List<JournalEntry> entries = roomEntries.subList(firstIndex, roomEntries.size());
    int checkpointIndex = entries.size() - 1;
    while (checkpointIndex >= 0
        && !(entries.get(checkpointIndex) instanceof JournalEntry.MatchCheckpoint)) {
      checkpointIndex--;
    }
    Match match =
        checkpointIndex >= 0
            ? restoreCheckpoint(
                start.setup(),
                addMissingAttendance(
                    ((JournalEntry.MatchCheckpoint) entries.get(checkpointIndex)).checkpoint(),
                    roomEntries.subList(0, firstIndex + checkpointIndex)))
            : replayStart(start);
    for (JournalEntry entry : entries.subList(checkpointIndex + 1, entries.size())) {
      if (entry instanceof JournalEntry.MatchEvent event) {
        match = replayEvent(match, event);
      }
    }
    return match;
  }

  /**
   * Returns the room's {@code options} in their current form, or throws {@link
   * SuspensionException}.
   */
  public RawJson readOptions(RawJson options) {
    return suspendOnError(
        Suspension.Cause.UNREADABLE_STATE,
        "its stored value is unreadable",
        () -> reader.readOptions(options));
  }

  /**
   * Calls {@code action}, and converts a {@link RulesError} to a suspension with {@code cause} and
   * {@code summary}.
   */
  public <T> T suspendOnError(Suspension.Cause cause, String summary, Supplier<T> action) {
    try {
      return RulesError.guard(action);
    } catch (RulesError error) {
      throw createException(
          cause, summary + ": " + error.getSummary(), error.getCause() == null ? null : error);
    }
  }

  /**
   * A checkpoint in stored format 1 has no attendance, but its snapshot lists the seats before it.
   */
  private static Checkpoint addMissingAttendance(
      Checkpoint checkpoint, List<JournalEntry> earlierEntries) {
    if (checkpoint.attendance().isPresent()) {
      return checkpoint;
    }
    var people = new ArrayList<Integer>();
    var offlineSince = new TreeMap<Integer, Long>();
    for (JournalEntry entry : earlierEntries) {
      if (entry instanceof JournalEntry.Seated(int seat, Occupant.Person person)) {
        people.add(seat);
        if (!person.online()) {
          offlineSince.put(seat, checkpoint.at());
        }
      }
    }
    var log = new AttendanceLog(new Attendance(people, offlineSince), new TreeMap<>(), List.of());
    return new Checkpoint(
        checkpoint.position(),
        checkpoint.at(),
        checkpoint.turn(),
        checkpoint.seats(),
        checkpoint.state(),
        Optional.of(log));
  }

  private Match restoreCheckpoint(MatchSetup setup, Checkpoint checkpoint) {
    return suspendOnError(
        Suspension.Cause.UNREADABLE_STATE,
        "its stored value is unreadable",
        () -> Match.restore(reader, setup, checkpoint));
  }

  private Match replayStart(JournalEntry.MatchStarted start) {
    MatchSetup setup = start.setup().withOptions(readOptions(start.setup().options()));
    return replayStep(start.digest(), () -> Match.start(getGame(), setup));
  }

  private Match replayEvent(Match match, JournalEntry.MatchEvent entry) {
    return replayStep(
        entry.digest(),
        () ->
            match.applyEvent(
                Events.mapMove(entry.event(), reader::readMove),
                entry.at(),
                Optional.of(stored.version())
                    .filter(version -> version != getGame().getManifest().version())));
  }

  private Match replayStep(Optional<Integer> storedDigest, Supplier<Match> step) {
    if (storedDigest.isEmpty()
        && stored.version() != getGame().getManifest().version()
        && !getGame().getMigrator().hasSameRules(stored.version())) {
      throw createException(
          Suspension.Cause.NO_MIGRATION,
          "Umpire 0.1.0 stored its events, which only their own version can replay",
          null);
    }
    Match match =
        suspendOnError(
            Suspension.Cause.DIVERGED_REPLAY, "its replay diverges", () -> rejectRefusal(step));
    if (storedDigest.filter(digest -> digest != match.getDigest()).isPresent()) {
      throw createException(
          Suspension.Cause.DIVERGED_REPLAY,
          "its replay diverges: the stored events now lead to another state",
          null);
    }
    return match;
  }

  private static Match rejectRefusal(Supplier<Match> step) {
    try {
      return step.get();
    } catch (Refusal _) {
      throw new RulesError("the rules now refuse a stored event");
    }
  }

  private SuspensionException createException(
      Suspension.Cause cause, String detail, @Nullable RulesError error) {
    return new SuspensionException(
        new Suspension(stored.game(), stored.version(), cause, detail), error);
  }
}
