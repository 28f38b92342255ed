package umpire.server;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import umpire.server.protocol.GuestProtocol;
import umpire.server.protocol.HttpProtocol;
import umpire.server.protocol.ProtocolTestBase;
import umpire.server.protocol.SocketProtocol;

/** Runs the protocol's tests against one server. */
class ProtocolTest {
  static Umpire umpire;

  @BeforeAll
  static void startServer() throws IOException {
    umpire = ServerTestBase.createBuilder(new FakeClock()).start();
    ProtocolTestBase.servers = List.of(umpire.url());
  }

  @AfterAll
  static void stopServer() {
    umpire.close();
  }

  @Nested
  class OverHttp extends HttpProtocol {}

  @Nested
  class OverSockets extends SocketProtocol {}

  @Nested
  class ForGuests extends GuestProtocol {}
}
