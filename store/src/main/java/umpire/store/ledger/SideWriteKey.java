package umpire.store.ledger;

/**
 * The primary key of a posting or an audit entry.
 *
 * @param position the journal position of the room's write
 * @param index the index among that write's side writes
 */
record SideWriteKey(String roomId, long position, int index) {}
