package umpire.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import umpire.server.ServerTestBase;
import umpire.server.UmpireBuilder;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

class OriginPolicyTest extends ServerTestBase {
  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return builder.allowOrigin("HTTPS://Allowed.example:443/");
  }

  @Test
  void otherOriginsAreRefusedUnlessAllowed() {
    String roomId = startDuel();
    TestClient allowed = ada.withHeader("Origin", "https://allowed.example");
    TestClient other = ada.withHeader("Origin", "https://other.example");

    ada.withHeader("Origin", toOrigin(umpire.url())).getRoom(roomId).requireSuccess();
    assertThat(allowed.getRoom(roomId).requireSuccess().getHeader("Access-Control-Allow-Origin"))
        .isEqualTo("https://allowed.example");
    TestResponse preflight = allowed.send("OPTIONS", "api/rooms", "").join().requireSuccess();
    assertThat(preflight.getHeader("Access-Control-Allow-Headers")).contains("Authorization");
    assertThat(allowed.connect(roomId).nextMessage().has("room")).isTrue();
    assertProblem(other.getRoom(roomId), 403, "FORBIDDEN", "--allow-origin");
    assertThatThrownBy(() -> other.openSocket(roomId)).hasStackTraceContaining("403");
  }
}
