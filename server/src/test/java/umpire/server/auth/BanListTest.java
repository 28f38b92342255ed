package umpire.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestSocket;

class BanListTest extends ServerTestBase {
  @Test
  void banStoredByAnotherNodeAppliesAfterRefresh() {
    TestSocket socket = subscribeToRoom(bo, startDuel());
    getBanRepository().setBanned(bo.getGuest().id(), true).join();
    clock.advance(BanList.REFRESH_INTERVAL_MS);

    assertThat(socket.nextMessage().path("code").asString()).isEqualTo("BAD_TOKEN");
  }
}
