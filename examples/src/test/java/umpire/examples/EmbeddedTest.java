package umpire.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.server.Umpire;
import umpire.testkit.network.TestClient;

class EmbeddedTest {
  @TempDir Path data;

  @Test
  void theEmbeddedServerHasTheGameAndItsPage() throws IOException {
    try (Umpire umpire = Embedded.serve(0, data)) {
      TestClient ada = new TestClient(umpire.url()).createGuest("Ada");
      String room = ada.createRoom("liars-dice", "{}");
      assertThat(
              ada.sendCommand(room, "'type':'addBot'")
                  .requireSuccess()
                  .getField("/room/seats/1/bot"))
          .isEqualTo("true");
      assertThat(ada.get("api/games").getField("/0/page")).isEqualTo("true");
      assertThat(ada.get("pages/liars-dice/page.js").requireSuccess().getHeader("Content-Type"))
          .startsWith("text/javascript");
      assertThat(ada.get("pages/liars-dice/none.js").getStatus()).isEqualTo(404);
      assertThat(
              ada.get("pages/liars-dice/%2e%2e/%2e%2e/umpire/examples/LiarsDice.class").getStatus())
          .isEqualTo(404);
    }
  }
}
