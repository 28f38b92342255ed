package umpire.store.postgres;

import java.io.Closeable;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import umpire.store.driver.DatabaseDriver;
import umpire.store.driver.DiskUsage;
import umpire.store.driver.DriverErrors;
import umpire.store.driver.SchemaMigrator;
import umpire.store.driver.SecureDeleter;
import umpire.store.jdbc.SqlErrorKind;
import umpire.store.jdbc.SqlSession;
import umpire.store.journal.Journal;

/**
 * PostgreSQL. A server holds an advisory lock, exclusive or shared, on the connection on which it
 * writes. So it never writes without the lock, and acquires it again whenever it reconnects.
 */
public final class PostgresDriver implements DatabaseDriver {
  /** "umpire" in ASCII. */
  private static final long SERVER_LOCK_KEY = 0x756d70697265L;

  /**
   * The idle timeouts release what a frozen or disconnected server holds; a healthy writer has a
   * {@link ConnectionKeepAlive}, and a reader reconnects. Every query of a server has an index, but
   * a plan that is cached while a table is small would scan the table.
   */
  private static final String SESSION_SETTINGS =
      """
      SET statement_timeout = '4s';
      SET lock_timeout = '250ms';
      SET idle_in_transaction_session_timeout = '5s';
      SET idle_session_timeout = '15s';
      SET enable_seqscan = off;
      SET jit = off;
      SELECT set_config('synchronous_commit', 'on', false)
      WHERE current_setting('synchronous_commit') = 'off'\
      """;

  private interface SessionInitializer {
    void initialize(Statement statement) throws SQLException;
  }

  private final PostgresUrl url;
  private final boolean isShared;
  private final DataSource toolDataSource;
  private final DataSource writerDataSource;
  private final DataSource readerDataSource;
  private final SchemaMigrator migrator;

  private PostgresDriver(PostgresUrl url, boolean isShared) {
    this.url = url;
    this.isShared = isShared;
    toolDataSource =
        url.createDataSource(
            Map.of(
                "loginTimeout",
                "10",
                "defaultRowFetchSize",
                "1000",
                "targetServerType",
                "preferPrimary"));
    writerDataSource = url.createDataSource(Map.of("connectTimeout", "3", "socketTimeout", "5"));
    // The login timeout bounds the whole handshake, whose steps could each wait for a timeout.
    readerDataSource =
        url.createDataSource(
            Map.of("connectTimeout", "3", "socketTimeout", "5", "loginTimeout", "5"));
    migrator =
        new SchemaMigrator(
            toolDataSource,
            Map.of("bytes", "BYTEA", "rowKey", "BIGINT", "overwriteFreePages", "SELECT 1"));
  }

  /**
   * Creates the driver for a standalone server.
   *
   * @throws IllegalArgumentException if {@code url} is malformed
   */
  public static PostgresDriver fromUrl(String url) {
    return new PostgresDriver(PostgresUrl.parse(url), false);
  }

  /** Returns the PostgreSQL cluster's system identifier and the database's OID. */
  public static String queryDatabaseId(SqlSession session) {
    return session
        .findRow(
            """
            SELECT system_identifier || '/' || oid FROM pg_control_system(), pg_database
            WHERE datname = current_database()\
            """,
            row -> row.getString(1))
        .orElseThrow();
  }

  @Override
  public DatabaseDriver toShared() {
    return new PostgresDriver(url, true);
  }

  /** Holds the lock only while it migrates. The writer's connection holds it from then on. */
  @Override
  public Closeable lockAndMigrate() {
    SessionInitializer initializer =
        statement -> {
          requireSupportedDatabase(statement);
          requireOwnSession(statement);
          acquireServerLock(statement);
        };
    try (Connection _ = openConnection(toolDataSource, initializer)) {
      migrator.migrate();
      return () -> {};
    } catch (SQLException | FlywayException e) {
      throw DriverErrors.createOpenError(this, e);
    }
  }

  @Override
  public int requireReadable() {
    try {
      int format = migrator.getStoredFormat();
      if (format == 0) {
        throw DriverErrors.createMissingStoreError(this);
      }
      return format;
    } catch (FlywayException e) {
      throw DriverErrors.createReadError(this, e);
    }
  }

  @Override
  public boolean isInUse(SqlSession toolSession) {
    return toolSession.hasRow(
        """
        SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND granted
        AND (classid::bigint << 32 | objid::bigint) = ?
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())\
        """,
        SERVER_LOCK_KEY);
  }

  @Override
  public Connection openWriterConnection() throws SQLException {
    return openConnection(
        writerDataSource,
        statement -> {
          acquireServerLock(statement);
          statement.execute(SESSION_SETTINGS);
        });
  }

  @Override
  public Connection openReaderConnection() throws SQLException {
    return openConnection(
        readerDataSource,
        statement ->
            statement.execute("SET default_transaction_read_only = on; " + SESSION_SETTINGS));
  }

  @Override
  public Connection openToolConnection() throws SQLException {
    return openConnection(toolDataSource, _ -> {});
  }

  @Override
  public Journal openJournal(SqlSession writerSession) {
    return new PostgresJournal(writerSession);
  }

  @Override
  public Optional<SecureDeleter> getSecureDeleter() {
    return Optional.empty();
  }

  @Override
  public DiskUsage measureDiskUsage(SqlSession session) {
    return new DiskUsage(
        session
            .findRow("SELECT pg_database_size(current_database())", row -> row.getLong(1))
            .orElseThrow(),
        Optional.empty());
  }

  @Override
  public boolean supportsConcurrentReads() {
    return true;
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public String getShareLockClause() {
    return " FOR SHARE";
  }

  @Override
  public String toString() {
    return url.toString();
  }

  /** Under REPEATABLE READ, an update of a concurrently changed row fails, and is retried. */
  private static Connection openConnection(DataSource dataSource, SessionInitializer initializer)
      throws SQLException {
    Connection connection = dataSource.getConnection();
    try (Statement statement = connection.createStatement()) {
      initializer.initialize(statement);
      connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  private static void requireSupportedDatabase(Statement statement) throws SQLException {
    if (statement.getConnection().getMetaData().getDatabaseMajorVersion() < 14) {
      throw new SQLException("Umpire needs PostgreSQL 14 or newer");
    }
    String encoding = queryText(statement, "SHOW server_encoding");
    if (!encoding.equals("UTF8")) {
      throw new SQLException("its encoding is " + encoding + ", and must be UTF8");
    } else if (queryText(statement, "SHOW transaction_read_only").equals("on")) {
      throw new SQLException("it is a standby, or read-only; the URL must include the primary");
    }
  }

  /**
   * Throws if a pooler shares sessions between connections, which makes the lock meaningless.
   * Whether it reuses its newest session or its oldest, either two connections get the same one, or
   * one connection gets two.
   */
  private void requireOwnSession(Statement statement) throws SQLException {
    String query = "SELECT pg_backend_pid()";
    try (Connection otherConnection = toolDataSource.getConnection();
        Statement other = otherConnection.createStatement()) {
      String processId = queryText(statement, query);
      if (!queryText(statement, query).equals(processId)
          || queryText(other, query).equals(processId)) {
        throw new SQLException(
            "it is behind a pooler in transaction or statement mode, which cannot keep a second"
                + " server out, because the lock belongs to a session; connect directly, or in"
                + " session mode");
      }
    }
  }

  private static String queryText(Statement statement, String sql) throws SQLException {
    try (ResultSet row = statement.executeQuery(sql)) {
      row.next();
      return row.getString(1);
    }
  }

  /** Waits up to 1 s, because the backend of a closed connection releases its lock with a delay. */
  private void acquireServerLock(Statement statement) throws SQLException {
    try {
      statement.execute(
          "SET lock_timeout = '1s'; SELECT pg_advisory_lock%s(%d)"
              .formatted(isShared ? "_shared" : "", SERVER_LOCK_KEY));
    } catch (SQLException e) {
      if (!SqlErrorKind.LOCK_TIMEOUT_SQL_STATE.equals(e.getSQLState())) {
        throw e;
      }
      throw new SQLException(
          isShared
              ? "a server that is not part of a cluster is using the database"
              : "another server is using the database",
          SqlErrorKind.CONNECTION_REJECTED_SQL_STATE);
    }
  }
}
