package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DefaultSettingsTest extends ServerTestBase {
  @Test
  void serverListensOnLoopbackAndHasNoAdminPort() {
    assertThat(umpire.getSettings().bindAddress().getAddress().isLoopbackAddress()).isTrue();
    assertThat(umpire.adminUrl()).isEmpty();
  }

  @Test
  void playgroundIsDisabled() {
    assertThat(anonymous.post("api/playground", "{'type':'build'}").getStatus()).isEqualTo(404);
  }
}
