package umpire.testkit.simulate.trace;

/** The point in the journal of {@code roomId} after its first {@code offset} entries. */
public record JournalPosition(String roomId, int offset) {}
