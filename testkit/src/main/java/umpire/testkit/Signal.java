package umpire.testkit;

import java.util.Optional;

/** A signal that the room relayed from the player in {@code seat}. */
public record Signal(int seat, String event, Optional<String> payloadJson) {}
