package umpire.cli.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A program of another project, which a test runs on a loopback port. */
public record Daemon(Process process, int port) implements AutoCloseable {
  public static int findFreePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Starts {@code command}, and waits until it listens on {@code port}. */
  public static Daemon start(int port, String... command) throws IOException {
    Path log = Files.createTempFile(Path.of("target"), "daemon-", ".log");
    var daemon =
        new Daemon(
            new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start(),
            port);
    Waits.waitUntil(
        () -> command[0] + " to listen; see " + log,
        () -> {
          assertThat(daemon.process.isAlive())
              .as("%s is running; see %s", command[0], log)
              .isTrue();
          try (var _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return true;
          } catch (IOException _) {
            return false;
          }
        });
    return daemon;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
