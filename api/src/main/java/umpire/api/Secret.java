package umpire.api;

/**
 * A value and the seats that know it. Only a {@link Context} makes or opens one, and a view can get
 * at it only through {@link Viewer#peek}. Its {@code toString} and {@code hashCode} give nothing
 * away. Games don't implement this interface.
 *
 * @param <T> the hidden value
 */
public interface Secret<T> {}
