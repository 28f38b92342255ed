package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.testkit.network.TestClient;

@Timeout(120)
class ServeIT {
  @TempDir Path directory;

  @Test
  void theJarServesItsSiteAndPrintsHowToAcceptOtherDevices() throws IOException {
    try (var server = ServerProcess.startWithoutScript(directory)) {
      TestClient guest = server.createClient().createGuest("Çağla\u200b 👩‍🚀");
      guest.connect(guest.createRoom("arena-duel", "{}")).nextMessage();

      assertThat(guest.getGuest().name()).isEqualTo("Çağla 👩‍🚀");
      assertThat(guest.get("").requireSuccess().getText()).contains("<script type=\"module\"");
      assertThat(server.terminate())
          .isEqualTo("Only this machine can connect. To accept other devices, add: --host 0.0.0.0");
    }
  }

  @Test
  void aConfigurationErrorIsReportedInOneLine() throws IOException {
    Files.writeString(directory.resolve("file"), "");
    Files.createDirectory(directory.resolve("corrupt"));
    Files.writeString(directory.resolve("corrupt/umpire.db"), "not a database ".repeat(100));
    try (var server = ServerProcess.start(directory)) {
      var expectedMessagesByOptions =
          Map.ofEntries(
              Map.entry("--port " + server.getUrl().getPort(), "Address already in use"),
              Map.entry("--port 0", "another server is using the data directory"),
              Map.entry("--port 70000", "the port must be from 0 to 65535"),
              Map.entry("--prot 1", "Unknown options: '--prot'"),
              Map.entry("--port 0 --data file", "is a file, not a directory"),
              Map.entry("--port 0 --data corrupt", "truncated or not a store"));
      for (var entry : expectedMessagesByOptions.entrySet()) {
        ProcessResult result = UmpireJar.run(directory, ("serve " + entry.getKey()).split(" "));

        assertThat(result.exitCode()).isNotZero();
        assertThat(result.output())
            .startsWith("umpire: ")
            .contains(entry.getValue())
            .hasLineCount(1);
      }
    }
  }

  @Test
  void anInvalidVariableIsNamed() throws IOException {
    ProcessBuilder command = UmpireJar.createCommand(directory, List.of(), List.of("serve"));
    command.environment().put("UMPIRE_RELAY", "true # for tests");
    command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1\r");

    assertThat(ProcessResult.run(command).output())
        .startsWith("umpire: the environment variable UMPIRE_RELAY is not valid")
        .contains("true # for tests");
  }

  @Test
  void anInvalidManifestIsReportedInOneLine() throws IOException {
    Path manifest = Path.of("manifests/duel-arena/kit.json");
    Files.createDirectories(directory.resolve(manifest).getParent());
    Files.writeString(directory.resolve(manifest), "{\n  \"worn\": 3\n}");

    ProcessResult result = UmpireJar.run(directory, "serve", "--port=0", "--manifests=manifests");

    assertThat(result.exitCode()).isOne();
    assertThat(result.output().strip())
        .isEqualTo("umpire: " + manifest + ": line 2, column 11: worn must be an array");
  }
}
