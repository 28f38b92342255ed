package umpire.store;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A real PostgreSQL for tests, one for each JVM. It starts on first use. */
public final class Postgres {
  private static Path dataDirectory;
  private static EmbeddedPostgres server;
  private static int port;
  private static int databaseCount;

  private Postgres() {}

  /** Creates an empty database, and returns its URL. */
  public static synchronized String createDatabase() {
    start();
    String name = "test" + ++databaseCount;
    try (var connection = server.getPostgresDatabase().getConnection()) {
      connection.createStatement().execute("CREATE DATABASE " + name);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=postgres";
  }

  /** Starts it unless it is running. After {@link #stop} it has the same port and databases. */
  public static synchronized void start() {
    if (server != null) {
      return;
    }
    try {
      if (dataDirectory == null) {
        dataDirectory = Files.createTempDirectory("umpire-postgres");
        Runtime.getRuntime().addShutdownHook(new Thread(Postgres::stopAndDelete));
      }
      // The binaries are unpacked once, into a directory that no other user has created.
      String binariesPrefix = System.getProperty("java.io.tmpdir") + "/umpire-postgres-of-";
      System.setProperty("ot.epg.working-dir", binariesPrefix + System.getProperty("user.name"));
      server =
          EmbeddedPostgres.builder()
              .setDataDirectory(dataDirectory)
              .setCleanDataDirectory(false)
              .setPort(port)
              .setOutputRedirector(ProcessBuilder.Redirect.DISCARD)
              .setServerConfig("unix_socket_directories", "")
              .setPGStartupWait(Duration.ofMinutes(1))
              .start();
      port = server.getPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Shuts it down, which closes every connection. */
  public static synchronized void stop() {
    try {
      if (server != null) {
        server.close();
        // Its own shutdown hook may be closing it concurrently, and close times out after 5 s.
        for (int i = 0; i < 3000 && Files.exists(dataDirectory.resolve("postmaster.pid")); i++) {
          LockSupport.parkNanos(10_000_000);
        }
      }
      server = null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void stopAndDelete() {
    stop();
    try (var files = Files.walk(dataDirectory)) {
      files.toList().reversed().forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      System.err.println("can't delete " + dataDirectory + ": " + e);
    }
  }
}
