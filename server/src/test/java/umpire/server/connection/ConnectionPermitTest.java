package umpire.server.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.server.UmpireBuilder;
import umpire.server.limit.Capacity;

class ConnectionPermitTest extends ServerTestBase {
  /** Allows 32 connections, and so 16 for one address. */
  @Override
  protected UmpireBuilder configureServer(UmpireBuilder builder) {
    return withCapacity(builder, new Capacity(32 * 16 * 1024, 1000));
  }

  @Test
  void atItsLimitAnAddressLosesItsIdleConnectionsAndIsThenRefused() throws IOException {
    String roomId = ada.createRoom("relay", "{}");
    var sockets = new ArrayList<RawClient>();
    try (var idle = new RawClient(umpire.url())) {
      idle.writeText("HEAD /live HTTP/1.1\r\n\r\n").readResponseHead();
      while (sockets.size() < 16) {
        sockets.add(new RawClient(umpire.url()).subscribeToRoom(roomId, ada));
      }

      assertThat(idle.readToEnd()).isEmpty();
      try (var refused = new RawClient(umpire.url())) {
        assertThat(refused.readToEnd()).isEmpty();
      }
    } finally {
      for (RawClient socket : sockets) {
        socket.close();
      }
    }
  }
}
