package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuotaTest {
  @Test
  void usageIsLimitedPerKeyPerNetworkAndInTotal() {
    var quota = new Quota(2, 11);
    Function<String, Long> countAcquired =
        keyPattern ->
            IntStream.range(0, 9).filter(i -> quota.tryAcquire(keyPattern.formatted(i), 1)).count();

    assertThat(Stream.of("one", "net:%d", "other%d").map(countAcquired))
        .containsExactly(2L, 8L, 1L);
    quota.release("net:0", 1);
    assertThat(quota.tryAcquire("net:8", 1)).isTrue();
  }
}
