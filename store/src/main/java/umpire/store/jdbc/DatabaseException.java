package umpire.store.jdbc;

/**
 * The database can't be opened, read or written. The store's callers get it as a {@code
 * StoreException} with the same one-line message and the same cause.
 */
public final class DatabaseException extends RuntimeException {
  public DatabaseException(String message) {
    super(message);
  }

  public DatabaseException(String message, Throwable cause) {
    super(message, cause);
  }
}
