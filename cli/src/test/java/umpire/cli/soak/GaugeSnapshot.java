package umpire.cli.soak;

import umpire.testkit.network.TestClient;

/** The gauges that count a server's resources. */
record GaugeSnapshot(
    long sockets,
    long connections,
    long rooms,
    long playersOnline,
    long spectators,
    long queuedBytes) {
  static GaugeSnapshot read(TestClient admin) {
    return new GaugeSnapshot(
        (long) admin.getMetric("umpire_sockets"),
        (long) admin.getMetric("umpire_connections"),
        (long) admin.getMetric("umpire_rooms"),
        (long) admin.getMetric("umpire_players_online"),
        (long) admin.getMetric("umpire_spectators"),
        (long) admin.getMetric("umpire_queued_bytes"));
  }

  /** Returns whether every gauge except {@code connections} is zero. */
  boolean isIdle() {
    return equals(new GaugeSnapshot(0, connections, 0, 0, 0, 0));
  }
}
