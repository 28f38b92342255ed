package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CapacityTest {
  @Test
  void smallHeapAllowsNineThousandSpectatorsOfOneRoom() {
    var capacity = new Capacity(247L << 20, 10_000);

    assertThat(
            List.of(
                capacity.getMaxNewcomerConnections(),
                capacity.getMaxSpectatorsPerRoom(),
                capacity.getMaxRooms()))
        .allMatch(limit -> limit > 9000);
  }

  @Test
  void fileDescriptorLimitBoundsConnections() {
    assertThat(new Capacity(8L << 30, 1024).getMaxConnections()).isEqualTo(1024 - 128);
  }
}
