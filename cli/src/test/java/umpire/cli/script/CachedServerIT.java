package umpire.cli.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.server.Umpire;
import umpire.testkit.network.TestClient;

/** The real jar, with its AOT cache. */
@Timeout(240)
class CachedServerIT {
  @Test
  void serversLoadFromTheCacheAndShareNoRandomValue(@TempDir Path directory) throws IOException {
    ProcessResult.run(UmpireJar.createScriptCommand("create-aot-cache", directory, "", List.of()))
        .requireSuccess();
    var randomValues = new ArrayList<String>();
    for (String logName : List.of("first.log", "second.log")) {
      String javaOptions = "-Xlog:class+load:file=" + logName;
      try (var server =
          ServerProcess.startWithProductionFlags(directory, javaOptions, "--db=memory")) {
        TestClient host = server.createClient().createGuest("Ada");
        String roomId = host.createRoom("arena-duel", "{}");
        server.createClient().createGuest("Bo").sendCommand(roomId, "'type':'join'");
        String commitment = host.getRoom(roomId).getField("/room/commitment");
        assertThat(commitment).isNotEmpty();
        randomValues.addAll(List.of(host.getGuest().token(), roomId, commitment));
      }
      assertThat(directory.resolve(logName))
          .content()
          .contains(Umpire.class.getName() + " source: shared objects file");
    }

    assertThat(randomValues).doesNotHaveDuplicates();
  }
}
