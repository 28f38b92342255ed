package umpire.store;

import umpire.store.jdbc.DatabaseException;

/** The database can't be opened, read or written. The message is one line, for an operator. */
public final class StoreException extends RuntimeException {
  public StoreException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Translates the subpackages' exception, which they use so as not to depend on this package. */
  StoreException(DatabaseException internal) {
    super(internal.getMessage(), internal.getCause());
    setStackTrace(internal.getStackTrace());
  }
}
