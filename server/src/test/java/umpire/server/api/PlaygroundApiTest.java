package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import umpire.server.ServerTestBase;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.server.auth.Tokens;
import umpire.testkit.network.TestClient;

class PlaygroundApiTest extends ServerTestBase {
  private static final String TOKEN = Tokens.generateSecret();

  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return builder.playground(request -> request, TOKEN);
  }

  @Test
  void requestWithThePlaygroundsTokenIsServed() {
    TestClient author = anonymous.withHeader("Authorization", "Bearer " + TOKEN);

    assertThat(author.post("api/playground", "[1]").getText()).isEqualTo("[1]");
  }

  @Test
  void requestFromLoopbackWithNoTokenOrAGuestsIsRefused() {
    assertProblem(anonymous.post("api/playground", "[1]"), 401, "BAD_TOKEN", "playground");
    assertProblem(ada.post("api/playground", "[1]"), 401, "BAD_TOKEN", "playground");
  }

  @Test
  void shortTokenIsRejected() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Umpire.builder().playground(request -> request, ""))
        .withMessageContaining("32 characters");
  }
}
