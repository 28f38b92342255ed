package umpire.cluster.membership;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeConfigTest {
  @Test
  void addressesAreNormalized() {
    var node =
        new NodeConfig(
            " LocalHost:7355",
            List.of("localhost:7355 ", " [::1]:7356", "", "localhost:7355"),
            Optional.empty());

    assertThat(node.address()).isEqualTo("localhost:7355");
    assertThat(node.seeds()).containsExactly("localhost:7355", "[::1]:7356");
  }

  @ParameterizedTest
  @CsvSource({
    "192.0.2.1:7355, 127.0.0.1:7355, '192.0.2.1:7355 is not on loopback, so the nodes need mutual"
        + " TLS'",
    "127.0.0.1:7355, 192.0.2.1:7355, 192.0.2.1:7355 is not on loopback",
    "0.0.0.0:7355, 127.0.0.1:7355, 0.0.0.0:7355 is a wildcard address",
    "127.0.0.1, 127.0.0.1:7355, must be HOST:PORT",
    "127.0.0.1:99999, 127.0.0.1:7355, must be HOST:PORT",
    "http://127.0.0.1:7355, 127.0.0.1:7355, must be HOST:PORT",
    "127.0.0.1:7355, '', --cluster requires --seed-nodes"
  })
  void anInvalidAddressIsRejected(String address, String seed, String expectedMessage) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new NodeConfig(address, List.of(seed), Optional.empty()))
        .withMessageContaining(expectedMessage);
  }

  @Test
  void anInvalidTlsFileIsNamed(@TempDir Path directory) throws IOException {
    Path own = createCertificates(directory.resolve("own"));
    Path foreign = createCertificates(directory.resolve("foreign"));
    assertThat(createConfigWithTls(own).tlsDirectory()).contains(own);

    // The files are corrupted in the reverse order of their validation.
    Path key = own.resolve("tls.key");
    Files.copy(foreign.resolve("tls.key"), key, REPLACE_EXISTING);
    assertRejected(own, "tls.key is not the key of tls.crt");
    Files.writeString(key, Files.readString(key).substring(0, 600));
    assertRejected(own, "tls.key is not an RSA key");
    Files.copy(foreign.resolve("tls.crt"), own.resolve("tls.crt"), REPLACE_EXISTING);
    assertRejected(own, "tls.crt is not a current certificate that ca.crt has signed");
    Files.writeString(own.resolve("ca.crt"), "");
    assertRejected(own, "ca.crt is not a certificate");
    assertRejected(own.getParent(), "cannot read " + own.resolveSibling("tls.crt"));
  }

  /** Creates an authority in {@code directory}, and returns the directory of its one node. */
  private static Path createCertificates(Path directory) throws IOException {
    Process script =
        new ProcessBuilder("../deploy/make-certificates", directory.toString(), "node").start();
    assertThat(script.onExit().join().exitValue()).as("exit code of make-certificates").isZero();
    return directory.resolve("node");
  }

  private static NodeConfig createConfigWithTls(Path tlsDirectory) {
    return new NodeConfig("192.0.2.1:7355", List.of("192.0.2.1:7355"), Optional.of(tlsDirectory));
  }

  private static void assertRejected(Path tlsDirectory, String expectedMessage) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> createConfigWithTls(tlsDirectory))
        .withMessageContaining(expectedMessage);
  }
}
