package umpire.engine.journal;

import java.util.List;

/**
 * What one room adds to the store in one commit. It is stored atomically.
 *
 * @param position the position of the first entry. The write fails unless the journal ends there,
 *     which fences a second writer
 * @param nextPosition the position after the last entry
 */
public record RoomWrite(
    String room,
    long position,
    long nextPosition,
    EncodedEntries entries,
    List<SideWrite> sideWrites) {}
