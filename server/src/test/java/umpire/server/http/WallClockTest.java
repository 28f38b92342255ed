package umpire.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WallClockTest {
  private long wallMs = 1_000_000;
  private long monotonicMs = 500;
  private final WallClock clock = new WallClock(() -> wallMs, () -> monotonicMs);

  @Test
  void catchesUpAfterASleepButNeverGoesBack() {
    wallMs += 3_600_000;
    monotonicMs += 1_000;
    assertThat(clock.getTime()).isEqualTo(4_600_000);

    wallMs = 0;
    monotonicMs += 1_000;
    assertThat(clock.getTime()).isEqualTo(4_601_000);
  }
}
