package umpire.engine.room.state;

import java.util.ArrayList;
import java.util.Optional;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.SideWrite;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.RoomStatus;

/** Builds the shortest list of entries that restores a {@link RoomState}. */
final class SnapshotBuilder {
  private SnapshotBuilder() {}

  /** Throws {@link RulesError} if the state of the running match cannot be encoded. */
  static SideWrite.Snapshot build(RoomState state) {
    var entries = new ArrayList<JournalEntry>();
    entries.add(state.getSettings());
    if (state.policy.isRated()) {
      entries.add(new JournalEntry.MarkedRated());
    }
    state
        .seats
        .getOccupants()
        .forEach((seat, occupant) -> entries.add(new JournalEntry.Seated(seat, occupant)));
    state.kickedPlayers.forEach(player -> entries.add(new JournalEntry.Kicked(player)));
    state.acceptedCommands.forEachEncoded(
        (player, hashes) -> entries.add(new JournalEntry.CommandsCheckpoint(player, hashes)));
    state.findMatchStart().ifPresent(entries::add);
    state
        .findRules()
        .filter(rules -> !state.findMatchStart().orElseThrow().rules().equals(Optional.of(rules)))
        .ifPresent(rules -> entries.add(new JournalEntry.MatchUpgraded(rules)));
    state.findMatchEnd().ifPresent(entries::add);
    if (state.status == RoomStatus.LOBBY) {
      entries.add(new JournalEntry.Reopened());
    }
    state
        .formerOccupants
        .getDisplaced()
        .forEach(person -> entries.add(new JournalEntry.Displaced(person)));
    state
        .formerOccupants
        .getDeparted()
        .forEach((seat, occupant) -> entries.add(new JournalEntry.Departed(seat, occupant)));
    if (state.startDeferred) {
      entries.add(new JournalEntry.StartDeferred(true));
    }
    if (state.transcriptHash != null) {
      entries.add(new JournalEntry.HashCheckpoint(state.transcriptHash.toHex()));
    }
    if (state.closed) {
      entries.add(new JournalEntry.Closed());
    }
    state
        .findMatch()
        .ifPresent(
            match -> entries.add(new JournalEntry.MatchCheckpoint(match.createCheckpoint())));
    boolean isWorld = state.findMatchStart().filter(JournalEntry.MatchStarted::world).isPresent();
    return new SideWrite.Snapshot(EncodedEntries.encode(entries), isWorld);
  }
}
