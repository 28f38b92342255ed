package umpire.engine.delta;

import java.util.List;
import java.util.Optional;
import umpire.engine.json.ByteOutput;
import umpire.engine.protocol.AbsencePart;

/**
 * A frame that a socket gets as a binary message, as docs/binary-protocol.md specifies.
 *
 * @param room the change to the room part
 */
public record BinaryFrame(Optional<String> ack, Optional<Delta> room, Optional<MatchUpdate> match) {
  private static final int HAS_ACK = 1;
  private static final int HAS_ROOM = 1 << 1;
  private static final int HAS_MATCH = 1 << 2;
  private static final int HAS_TIME_LEFT = 1 << 3;
  private static final int HAS_VIEW = 1 << 4;
  private static final int YOUR_MOVE = 1 << 5;
  private static final int HELD = 1 << 6;
  private static final int HAS_ABSENCES = 1 << 7;

  /** The match part. {@code view} is empty if the view has not changed. */
  public record MatchUpdate(
      long turn,
      boolean yourMove,
      Optional<Long> timeLeftMs,
      boolean held,
      List<AbsencePart> absences,
      Optional<Delta> view) {
    private int computeFlags() {
      return HAS_MATCH
          | (timeLeftMs.isPresent() ? HAS_TIME_LEFT : 0)
          | (view.isPresent() ? HAS_VIEW : 0)
          | (yourMove ? YOUR_MOVE : 0)
          | (held ? HELD : 0)
          | (absences.isEmpty() ? 0 : HAS_ABSENCES);
    }

    private void writeFields(ByteOutput out) throws BinaryWriter.UnsupportedValueException {
      BinaryWriter.writeVarint(out, BinaryWriter.requireInRange(turn));
      if (timeLeftMs.isPresent()) {
        BinaryWriter.writeVarint(out, BinaryWriter.requireInRange(timeLeftMs.get()));
      }
      if (view.isPresent()) {
        BinaryWriter.writeDelta(out, view.get());
      }
      if (!absences.isEmpty()) {
        BinaryWriter.writeVarint(out, absences.size());
        for (AbsencePart absence : absences) {
          BinaryWriter.writeVarint(out, absence.seat());
          BinaryWriter.writeVarint(out, BinaryWriter.requireInRange(absence.timeLeftMs()));
          out.writeByte(absence.replaced() ? 1 : 0);
        }
      }
    }
  }

  /** Returns the frame's bytes, or empty if it has a value that only JSON can carry. */
  public Optional<byte[]> tryEncode() {
    try (ByteOutput out = ByteOutput.open()) {
      out.writeByte(
          (ack.isPresent() ? HAS_ACK : 0)
              | (room.isPresent() ? HAS_ROOM : 0)
              | (match.isPresent() ? match.get().computeFlags() : 0));
      if (ack.isPresent()) {
        BinaryWriter.writeString(out, ack.get());
      }
      if (room.isPresent()) {
        BinaryWriter.writeDelta(out, room.get());
      }
      if (match.isPresent()) {
        match.get().writeFields(out);
      }
      return Optional.of(out.toByteArray());
    } catch (BinaryWriter.UnsupportedValueException _) {
      return Optional.empty();
    }
  }
}
