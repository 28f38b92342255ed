package umpire.testkit;

import java.util.Optional;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.http.NewGuest;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.FakeServer;

/** The tables of one server. It gives their rooms and guests distinct, reproducible ids. */
final class TableGroup {
  private final FakeServer server;
  private int roomCount = 1;
  private int clientCount;

  TableGroup(FakeServer server) {
    this.server = server;
  }

  FakeServer getServer() {
    return server;
  }

  String nextRoomId() {
    return Table.ROOM + "-" + ++roomCount;
  }

  /**
   * Stores a guest, whose {@code name} is sanitized as on the guest route. Its id is numbered by
   * the client count, so create its client before the next guest.
   */
  Guest addGuest(String name) {
    return server.addGuest("guest-" + clientCount, new NewGuest(name).name());
  }

  FakeClient createClient(String roomId, Optional<Guest> guest) {
    clientCount++;
    return new FakeClient(server, roomId, guest);
  }
}
