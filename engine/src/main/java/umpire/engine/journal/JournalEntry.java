package umpire.engine.journal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.json.RawJson;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.MatchSetup;
import umpire.engine.protocol.MatchPart;

/**
 * One entry of a room's journal. The stored format is each record's tag (its {@code TYPE}, or else
 * its name) and its component names, so changing one requires a migration. A snapshot is a short
 * list of entries with the same effect as all earlier ones. Format 1 has none of the optional rules
 * and digests.
 */
public sealed interface JournalEntry {
  /** Whether a room with these {@code entries} has a match that has started and not ended. */
  static boolean hasUnfinishedMatch(List<JournalEntry> entries) {
    for (JournalEntry entry : entries.reversed()) {
      if (entry instanceof MatchStarted || entry instanceof MatchEnded || entry instanceof Closed) {
        return entry instanceof MatchStarted;
      }
    }
    return false;
  }

  record Configured(String game, RawJson options, boolean locked) implements JournalEntry {}

  /** A seat has a new occupant, or a property of its occupant has changed. */
  record Seated(int seat, Occupant occupant) implements JournalEntry {}

  record Vacated(int seat) implements JournalEntry {}

  /** {@code person} is losing their seat against their will, and stays a member of the room. */
  record Displaced(Occupant.Person person) implements JournalEntry {}

  /**
   * {@code occupant} had {@code seat} in the latest match, and no longer has. Only in snapshots.
   */
  record Departed(int seat, Occupant occupant) implements JournalEntry {}

  /** Whether a match is to start as soon as all of its people are online. */
  record StartDeferred(boolean deferred) implements JournalEntry {}

  /** Matchmaking created this room, so its matches are rated. */
  record MarkedRated() implements JournalEntry {
    static final String TYPE = "paired";
  }

  /** The host removed this player, who may not join again. */
  record Kicked(String player) implements JournalEntry {
    static final String TYPE = "barred";
  }

  /** The command with the id {@code command} was applied, so a resend has no effect. */
  record CommandAccepted(String player, String command) implements JournalEntry {
    static final String TYPE = "accepted";
  }

  /**
   * Replaces the {@link CommandAccepted} entries of one player. Only in snapshots.
   *
   * @param hashes the 64-bit hashes of the command ids, oldest first, in Base64
   */
  record CommandsCheckpoint(String player, String hashes) implements JournalEntry {}

  /**
   * A match started.
   *
   * @param position the journal position of this entry
   * @param world whether the journal before each snapshot is deleted
   * @param digest that of the initial state; empty if the rules failed
   */
  record MatchStarted(
      long position,
      MatchSetup setup,
      boolean world,
      Optional<RulesStamp> rules,
      Optional<Integer> digest)
      implements JournalEntry {
    static final String TYPE = "started";
  }

  /**
   * An event of the match, at the match time {@code at}.
   *
   * @param digest that of the resulting state; empty if the rules failed
   */
  record MatchEvent(long at, Event<RawJson> event, Optional<Integer> digest)
      implements JournalEntry {
    static final String TYPE = "happened";
  }

  /** The match continues under {@code rules}, from the {@link MatchCheckpoint} that follows. */
  record MatchUpgraded(RulesStamp rules) implements JournalEntry {}

  /** Replaces the match's events so far with their resulting state. */
  record MatchCheckpoint(Checkpoint checkpoint) implements JournalEntry {
    static final String TYPE = "reached";
  }

  /** Replaces the match's events so far in its transcript hash. Only in snapshots. */
  record HashCheckpoint(String hash) implements JournalEntry {
    static final String TYPE = "chained";
  }

  /**
   * The match ended. Its final frames can be shown without its rules.
   *
   * @param players the player in each seat at the end
   * @param views the final view of each of those seats
   * @param hash the transcript's hash, if the game discloses transcripts
   */
  record MatchEnded(
      Outcome outcome,
      long turn,
      SortedMap<Integer, String> players,
      SortedMap<Integer, RawJson> views,
      Optional<RawJson> publicView,
      Optional<String> hash)
      implements JournalEntry {
    static final String TYPE = "ended";

    /** Returns the seat that {@code player} had at the end. */
    public Optional<Integer> findSeat(String player) {
      return players.entrySet().stream()
          .filter(seat -> seat.getValue().equals(player))
          .map(Map.Entry::getKey)
          .findFirst();
    }

    /** Returns the final match part for {@code seat}, or a spectator's if it is empty. */
    public MatchPart toMatchPart(Optional<Integer> seat) {
      return new MatchPart(
          turn,
          false,
          Optional.empty(),
          false,
          seat.map(views::get).or(() -> publicView),
          Optional.of(outcome));
    }
  }

  /**
   * A player's inventory was released. Being an entry, the release is fenced like any other write.
   */
  record InventoryReleased(String player) implements JournalEntry {
    static final String TYPE = "released";
  }

  /** The room returned to its lobby. */
  record Reopened() implements JournalEntry {}

  record Closed() implements JournalEntry {}
}
