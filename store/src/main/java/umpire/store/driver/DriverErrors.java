package umpire.store.driver;

import java.sql.SQLException;
import umpire.store.jdbc.DatabaseException;

/** Creates the exceptions that every driver reports in the same words. */
public final class DriverErrors {
  private DriverErrors() {}

  public static DatabaseException createOpenError(DatabaseDriver driver, Exception cause) {
    return createError("can't open the store " + driver, cause);
  }

  public static DatabaseException createReadError(DatabaseDriver driver, Exception cause) {
    return createError("can't read the store " + driver, cause);
  }

  public static DatabaseException createMissingStoreError(DatabaseDriver driver) {
    return new DatabaseException("there is no store to read at " + driver);
  }

  /** Flyway's own message has several lines, so this uses that of the {@link SQLException}. */
  private static DatabaseException createError(String prefix, Exception cause) {
    Throwable reason = cause.getCause() instanceof SQLException wrapped ? wrapped : cause;
    return new DatabaseException(prefix + ": " + reason.getMessage(), cause);
  }
}
