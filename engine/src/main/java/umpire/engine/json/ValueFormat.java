package umpire.engine.json;

/**
 * The JSON conversion that a match needs for one type. On the JVM it is a {@link JsonCodec}; the
 * browser build has no Jackson, and supplies its own.
 *
 * @param <T> the type
 */
public interface ValueFormat<T> {
  RawJson write(T value);

  /** Reads the output of {@link #write}. */
  T read(RawJson raw);
}
