package umpire.store.jdbc;

import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.util.Objects;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Why a transaction failed, which determines whether and how to retry it. */
public enum SqlErrorKind {
  /** One statement violates a constraint. The others would succeed without it. */
  CONSTRAINT_VIOLATION,
  /** It conflicts with a concurrent transaction, and may succeed if it is retried. */
  CONFLICT,
  /** The database responds but can't do the work, for example because its disk is full. */
  DATABASE_FAILURE,
  /** The connection failed or timed out. */
  UNREACHABLE,
  /** The store's own code threw. */
  INTERNAL_ERROR;

  public static final String LOCK_TIMEOUT_SQL_STATE = "55P03";
  public static final String CONNECTION_REJECTED_SQL_STATE = "08004";

  private static final String STATEMENT_TIMEOUT_SQL_STATE = "57014";

  static SqlErrorKind classify(RuntimeException failure) {
    return switch (failure.getCause()) {
      case SQLiteException e -> classifyResultCode(e.getResultCode());
      case SQLException e -> classifySqlState(Objects.requireNonNullElse(e.getSQLState(), "XX000"));
      case null, default -> INTERNAL_ERROR;
    };
  }

  /** Returns whether {@code failure} is a statement timeout or a socket timeout. */
  static boolean isTimeout(RuntimeException failure) {
    return failure.getCause() instanceof SQLException e
        && (STATEMENT_TIMEOUT_SQL_STATE.equals(e.getSQLState())
            || e.getCause() instanceof SocketTimeoutException);
  }

  /** Returns whether any other transaction would fail too. */
  boolean isOutage() {
    return this == DATABASE_FAILURE || this == UNREACHABLE;
  }

  private static SqlErrorKind classifyResultCode(SQLiteErrorCode resultCode) {
    // The low byte of an extended result code is the primary result code.
    return switch (SQLiteErrorCode.getErrorCode(resultCode.code & 0xff)) {
      case SQLITE_CONSTRAINT, SQLITE_TOOBIG, SQLITE_MISMATCH -> CONSTRAINT_VIOLATION;
      default -> resultCode == SQLiteErrorCode.SQLITE_BUSY_SNAPSHOT ? CONFLICT : DATABASE_FAILURE;
    };
  }

  /** The first two characters of a SQLSTATE are its class. */
  private static SqlErrorKind classifySqlState(String sqlState) {
    return switch (sqlState.substring(0, 2)) {
      case "22", "23", "54" -> CONSTRAINT_VIOLATION;
      case "40" -> CONFLICT;
      case "08", "57" -> UNREACHABLE;
      default -> sqlState.equals(LOCK_TIMEOUT_SQL_STATE) ? CONFLICT : DATABASE_FAILURE;
    };
  }
}
