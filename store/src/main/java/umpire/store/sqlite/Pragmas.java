package umpire.store.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import umpire.store.jdbc.DatabaseException;
import umpire.store.jdbc.SqlSession;

/** Some pragmas take effect when they are prepared, so none can use the statement cache. */
final class Pragmas {
  private Pragmas() {}

  static void execute(SqlSession session, String pragma) {
    queryInteger(session, pragma, 1);
  }

  /** Returns {@code column} of the pragma's result, counted from 1, or 0 if there is no row. */
  static int queryInteger(SqlSession session, String pragma, int column) {
    try (Statement statement = session.getConnection().createStatement();
        ResultSet row = statement.executeQuery("PRAGMA " + pragma)) {
      return row.next() ? row.getInt(column) : 0;
    } catch (SQLException e) {
      throw new DatabaseException("PRAGMA " + pragma + " failed: " + e.getMessage(), e);
    }
  }
}
