package umpire.engine.spi;

/**
 * A message as the bytes that a socket sends. Many sockets may share one, so nothing may modify it.
 *
 * @param binary whether {@code payload} is a binary frame, and not JSON
 * @param seated whether the recipient has a seat
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and copying is what it avoids.
public record EncodedMessage(byte[] payload, boolean binary, boolean seated) {}
