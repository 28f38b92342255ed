package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;

@Timeout(180)
class LoadIT {
  @TempDir Path directory;

  @Test
  void botsPlayCompleteMatchesOverSocketsAndHttp() throws IOException {
    try (ServerProcess server = ServerProcess.start(directory, "--rate-scale", "1000000")) {
      for (String gameArguments :
          List.of(
              "link-fight",
              "resistance",
              "arena-duel --http --options {\"countdownMs\":0,\"pauseMs\":0}")) {
        ProcessResult result =
            UmpireJar.run(
                directory,
                ("load " + server.getUrl() + " --matches 2 --seconds 6 --game " + gameArguments)
                    .split(" "));

        assertThat(result.output())
            .containsPattern("[1-9]\\d* moves and [1-9]\\d* whole matches")
            .contains("p99");
      }
    }
  }

  @Test
  void aRefusedConnectionIsReportedInOneLine() throws IOException {
    URI stoppedUrl;
    try (ServerProcess server = ServerProcess.start(directory)) {
      stoppedUrl = server.getUrl();
    }

    assertThat(UmpireJar.run(directory, "load", stoppedUrl.toString(), "--game", "arena-duel"))
        .isEqualTo(new ProcessResult(1, "umpire: cannot connect to " + stoppedUrl + "\n"));
  }
}
