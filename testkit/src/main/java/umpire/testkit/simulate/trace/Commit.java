package umpire.testkit.simulate.trace;

import umpire.engine.journal.RoomWrite;

/** A write, with the server's status when it became durable. */
public record Commit(RoomWrite write, ServerStatus server) {}
