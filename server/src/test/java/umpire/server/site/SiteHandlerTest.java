package umpire.server.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.Umpire;
import umpire.testkit.network.TestResponse;

class SiteHandlerTest extends ServerTestBase {
  @Test
  void linkPreviewEscapesHostName() {
    String roomId = anonymous.createGuest("\\\"><b>&").createRoom("arena-duel", DUEL_OPTIONS);
    TestResponse page = anonymous.get("r/" + roomId);

    assertThat(page.getText()).contains("content=\"&quot;&gt;&lt;b&gt;&amp; · Arena Duel\"");
    assertThat(page.getHeader("Content-Security-Policy")).contains("default-src 'self'");
  }

  @Test
  void onlySiteFilesAreServed() throws IOException {
    assertThat(anonymous.get("assets/app-1a2b.js").requireSuccess().getHeader("Cache-Control"))
        .contains("immutable");
    assertThat(
            anonymous
                .withHeader("Accept-Encoding", "gzip")
                .get("assets/app-1a2b.js")
                .getHeader("Content-Encoding"))
        .isEqualTo("gzip");
    for (String path :
        List.of(
            "/../umpire/server/Umpire.class",
            "/%2e%2e%2fumpire/server/Umpire.class",
            "/assets",
            "/nothing.js")) {
      try (var client = new RawClient(umpire.url())) {
        assertThat(client.writeText("GET " + path + " HTTP/1.1\r\n\r\n").readResponseHead())
            .startsWith("HTTP/1.1 404");
      }
    }
  }

  @Test
  void publicUrlPathPrefixesEveryRoute() throws IOException {
    restartServer(builder -> builder.publicUrl("https://example.com/games"));

    assertThat(umpire.url().getPath()).isEqualTo("/games/");
    assertThat(anonymous.get("/games").getText())
        .contains("<base href=\"/games/\">", "https://example.com/games/");
    assertThat(
            ada.withHeader("Origin", "https://example.com")
                .connect(startDuel())
                .nextMessage()
                .has("match"))
        .isTrue();
    assertProblem(anonymous.get("/api/games"), 404, "NOT_FOUND", "/games/");
    assertThatThrownBy(() -> Umpire.builder().publicUrl("example.com"))
        .hasMessageContaining("must look like https://");
  }
}
