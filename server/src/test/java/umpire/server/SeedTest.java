package umpire.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SeedTest extends ServerTestBase {
  @Test
  void serversWithIdenticalRequestsAndClocksGenerateDifferentSeeds() throws IOException {
    String firstCommitment = ada.getRoom(startDuel()).getField("/room/commitment");
    startServer();

    assertThat(ada.getRoom(startDuel()).getField("/room/commitment"))
        .hasSize(64)
        .isNotEqualTo(firstCommitment);
  }
}
