package umpire.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** JSON text whose type only a game knows: a move, a view, options or a state. */
public final class RawJson {
  private final byte[] bytes;

  public RawJson(String json) {
    this(json.getBytes(UTF_8));
  }

  /** Takes ownership of {@code bytes}, which are UTF-8, without copying them. */
  public RawJson(byte[] bytes) {
    this.bytes = bytes;
  }

  public String json() {
    return new String(bytes, UTF_8);
  }

  /** Returns the backing array, which the caller must not modify. */
  public byte[] getBytes() {
    return bytes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RawJson that && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  /** Omits the text, which may hold a secret, so that it never reaches a log. */
  @Override
  public String toString() {
    return "Raw";
  }
}
