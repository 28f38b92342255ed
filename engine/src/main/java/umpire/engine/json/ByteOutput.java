package umpire.engine.json;

import java.nio.ByteBuffer;
import java.util.Arrays;
import tools.jackson.core.io.NumberOutput;

/**
 * A thread's reusable output buffer. A user {@linkplain #open opens} it, appends, copies the
 * result, and closes it. Uses may nest.
 */
public final class ByteOutput implements AutoCloseable {
  private static final int INITIAL_CAPACITY = 4 << 10;

  /** A larger array is freed after use, so one large state does not stay in memory. */
  private static final int MAX_RETAINED_CAPACITY = 256 << 10;

  private static final int MAX_DECIMAL_LENGTH = 20;
  private static final ThreadLocal<ByteOutput> CURRENT = ThreadLocal.withInitial(ByteOutput::new);

  private byte[] bytes = new byte[INITIAL_CAPACITY];
  private int size;
  private boolean inUse;

  private ByteOutput() {}

  /** Returns an empty buffer, which the caller must close. */
  public static ByteOutput open() {
    ByteOutput output = CURRENT.get();
    if (output.inUse) {
      return new ByteOutput();
    }
    output.inUse = true;
    return output;
  }

  public int size() {
    return size;
  }

  /** Appends the low 8 bits of {@code value}. */
  public void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  public void writeBytes(byte[] source) {
    reserve(source.length);
    System.arraycopy(source, 0, bytes, size, source.length);
    size += source.length;
  }

  /** Appends {@code value} in decimal digits. */
  public void writeDecimal(long value) {
    reserve(MAX_DECIMAL_LENGTH);
    size = NumberOutput.outputLong(value, bytes, size);
  }

  /**
   * Appends {@code text} between quotes if it is ASCII that JSON does not escape. Otherwise appends
   * nothing, and returns false.
   */
  boolean tryWriteQuoted(String text) {
    reserve(text.length() + 2);
    int end = size;
    bytes[end++] = '"';
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character < ' ' || character > '~' || character == '"' || character == '\\') {
        return false;
      }
      bytes[end++] = (byte) character;
    }
    bytes[end++] = '"';
    size = end;
    return true;
  }

  /** Replaces the byte at {@code offset}. */
  void setByte(int offset, int value) {
    bytes[offset] = (byte) value;
  }

  /** Returns a copy of the bytes from {@code offset} on. */
  public byte[] copyFrom(int offset) {
    return Arrays.copyOfRange(bytes, offset, size);
  }

  /** Returns a view of the bytes, which is valid until the next write or the close. */
  public ByteBuffer toByteBuffer() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  public byte[] toByteArray() {
    return copyFrom(0);
  }

  @Override
  public void close() {
    size = 0;
    inUse = false;
    if (bytes.length > MAX_RETAINED_CAPACITY) {
      bytes = new byte[INITIAL_CAPACITY];
    }
  }

  private void reserve(int byteCount) {
    if (byteCount > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, Math.addExact(size, byteCount)));
    }
  }
}
