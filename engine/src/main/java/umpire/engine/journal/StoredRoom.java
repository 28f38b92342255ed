package umpire.engine.journal;

import java.util.List;
import java.util.Optional;

/**
 * A room as it is read from the store.
 *
 * @param code empty if the code expired and another room has taken it
 * @param nextPosition the position after the journal's last entry
 * @param entries the latest snapshot, followed by the later journal entries
 * @param chat the latest lines, oldest first
 * @param blockingCode the fingerprint of the games under which a call in this room did not return
 */
public record StoredRoom(
    Optional<String> code,
    boolean live,
    long expiresAt,
    long nextPosition,
    EncodedEntries entries,
    List<SideWrite.ChatMessage> chat,
    Optional<String> blockingCode) {}
