package umpire.engine.journal;

import java.util.Optional;
import umpire.engine.ledger.LedgerChange;

/** A change to a table other than the journal, stored atomically with a {@link RoomWrite}. */
public sealed interface SideWrite {
  /**
   * The room's row in the directory. A room's first write has one. The write fails if another room
   * holds {@code code}.
   *
   * @param live whether the room has a timer, and so must be loaded at start-up
   * @param at the current time
   * @param expiresAt when a room that is not live stops holding its code
   * @param unfinishedMatch the game and version of the match that the room is playing
   */
  record Listing(
      String code, boolean live, long at, long expiresAt, Optional<GameVersion> unfinishedMatch)
      implements SideWrite {}

  /**
   * Entries with the same effect as the whole journal, this write's entries included.
   *
   * @param truncatesJournal whether the journal before the snapshot is deleted
   */
  record Snapshot(EncodedEntries entries, boolean truncatesJournal) implements SideWrite {}

  /**
   * A change to a game's ledger. The write fails unless this room has claimed the inventories of
   * the change's {@linkplain LedgerChange#getOwners owners}, or if a balance would be negative.
   */
  record LedgerUpdate(String game, long at, LedgerChange change) implements SideWrite {}

  /** A chat line. It is stored outside the journal, so that it can be erased. */
  record ChatMessage(long position, int seat, String player, String text, long sentAt)
      implements SideWrite {}

  /** A player has taken a seat in the room. */
  record SeatTaken(String player) implements SideWrite {}

  /**
   * A result for its players' histories and ratings.
   *
   * @param id the match's id; for a duel in a world, followed by a dot and a suffix
   * @param rated whether it may change ratings, in which case it has two human sides
   */
  record PlayerResult(String id, String game, long at, boolean rated, MatchResult result)
      implements SideWrite {}

  /** The journal positions of a finished match, both inclusive, for finding its replay. */
  record FinishedMatch(String match, String game, long firstPosition, long lastPosition, long at)
      implements SideWrite {}
}
