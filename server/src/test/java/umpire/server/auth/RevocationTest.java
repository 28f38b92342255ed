package umpire.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** Each way to revoke a credential ends each kind of open connection. */
class RevocationTest extends ServerTestBase {
  enum Cause {
    HANDOVER("BAD_TOKEN", ""),
    BAN("BAD_TOKEN", "BANNED"),
    ERASURE("UNAVAILABLE", "");

    final String code;
    final String subcode;

    Cause(String code, String subcode) {
      this.code = code;
      this.subcode = subcode;
    }
  }

  @ParameterizedTest
  @EnumSource
  void socketIsClosed(Cause cause) {
    try (TestSocket socket = subscribeToRoom(ada, startDuel())) {
      revokeCredential(cause);

      assertRefusal(socket.waitUntil("/type", "error"), cause);
      assertThat(socket.nextMessage().path("type").asString()).isEqualTo("closed");
    }
  }

  @ParameterizedTest
  @EnumSource
  void longPollIsRefused(Cause cause) throws InterruptedException {
    String roomId = startDuel();
    CompletableFuture<TestResponse> poll =
        ada.withHeader("If-None-Match", ada.getRoom(roomId).getHeader("ETag"))
            .send("GET", "api/rooms/" + roomId + "?wait=7", "");
    clock.awaitTimer(7000);

    revokeCredential(cause);

    assertRefusal(poll.join().getJson(), cause);
  }

  @ParameterizedTest
  @EnumSource
  void quickMatchRequestIsRefusedAndLeavesTheQueue(Cause cause) throws InterruptedException {
    CompletableFuture<TestResponse> request = ada.send("POST", QUEUE_PATH, "");
    clock.awaitTimer(25_000);

    revokeCredential(cause);

    assertRefusal(request.join().getJson(), cause);
    clock.awaitNoTimer(25_000);
  }

  @Test
  void newRequestOfABannedGuestHasTheSubcode() {
    try (TestSocket socket = subscribeToRoom(ada, startDuel())) {
      revokeCredential(Cause.BAN);
      socket.waitUntil("/type", "closed");
    }

    TestResponse response = ada.post(QUEUE_PATH, "");

    assertThat(response.getStatus()).isEqualTo(401);
    assertRefusal(response.getJson(), Cause.BAN);
  }

  private void revokeCredential(Cause cause) {
    switch (cause) {
      case HANDOVER -> moveToNewDevice(ada);
      case ERASURE -> ada.post(getPlayerPath(ada, "erasure"), "").requireSuccess();
      case BAN -> {
        getBanRepository().setBanned(ada.getGuest().id(), true).join();
        clock.advance(BanList.REFRESH_INTERVAL_MS);
      }
    }
  }

  private static void assertRefusal(JsonNode refusal, Cause cause) {
    assertThat(refusal.path("code").asString("")).isEqualTo(cause.code);
    assertThat(refusal.path("subcode").asString("")).isEqualTo(cause.subcode);
  }
}
