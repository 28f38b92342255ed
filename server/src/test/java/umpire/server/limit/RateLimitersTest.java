package umpire.server.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netty.util.NetUtil;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.testkit.fake.FakeEventLoop;

class RateLimitersTest {
  final FakeEventLoop clock = new FakeEventLoop();
  final LimitLog limitLog = new LimitLog(clock);

  @Test
  void ipv6NetworkGetsFourTimesAndServerHundredTimesTheAddressLimit() {
    var limiter =
        new AddressRateLimiter(
            "attempts",
            Rate.of(2, Duration.ofHours(1)),
            Rate.of(200, Duration.ofHours(1)),
            limitLog,
            clock);
    Function<String, Long> countAllowed =
        pattern ->
            IntStream.range(0, 250)
                .mapToObj(i -> NetUtil.createInetAddressFromIpAddressString(pattern.formatted(i)))
                .map(ClientAddresses::toKey)
                .filter(key -> catchThrowable(() -> limiter.acquirePermit(key)) == null)
                .count();

    assertThat(countAllowed.apply("2001:db8::%d")).isEqualTo(2);
    assertThat(limitLog.listEntries())
        .containsExactly(new LimitLog.Entry("2001:db8::/64", "attempts from one address", 248));
    assertThat(countAllowed.apply("2001:db8:1:%d::1")).isEqualTo(2 * 4);
    assertThat(countAllowed.apply("203.0.113.%d")).isEqualTo(2 * 100 - 2 - 8);
  }

  @Test
  void distinctRoomsPerAddressAreLimitedButRecentRoomsStayAccessible() {
    var limiter =
        new DistinctRoomLimiter(
            new AddressRateLimiter(
                "different rooms",
                Rate.of(3, Duration.ofMinutes(1)),
                AddressRateLimiter.NO_TOTAL_LIMIT,
                limitLog,
                clock),
            Duration.ofMinutes(1),
            clock);
    List.of("a", "b", "c", "a", "b").forEach(room -> limiter.acquirePermit("first", room));

    assertThatThrownBy(() -> limiter.acquirePermit("first", "d"))
        .hasMessageContaining("different rooms");
    limiter.acquirePermit("first", "c");
    limiter.acquirePermit("second", "d");
    clock.advance(20_000);
    limiter.acquirePermit("first", "d");
  }

  @Test
  void socketsOfOneAddressShareRateLimit() {
    var rateLimits = new RateLimits(1, limitLog, clock);
    long allowedCount =
        Stream.generate(() -> new SocketRateLimiter(rateLimits, "address"))
            .limit(50)
            .flatMap(limiter -> Collections.nCopies(200, limiter).stream())
            .filter(limiter -> catchThrowable(limiter::acquirePermit) == null)
            .count();

    assertThat(allowedCount)
        .as("each of the last 10 sockets sends 7 messages before its first batch is charged")
        .isEqualTo(8000 + 10 * 7);
  }
}
