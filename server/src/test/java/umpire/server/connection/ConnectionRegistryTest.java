package umpire.server.connection;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConnectionRegistryTest {
  @Test
  void atTheLimitOnlyNetworkBelowItsFairShareEvicts() {
    var registry = new ConnectionRegistry(4);
    var channels = Stream.generate(EmbeddedChannel::new).limit(4).toList();
    channels.forEach(channel -> registry.tryRegister("net:" + channel.hashCode(), channel));

    assertThat(registry.tryRegister("net:other", new EmbeddedChannel())).isFalse();
    assertThat(
            Stream.of("a", "a", "a", "b")
                .map(key -> registry.tryRegister(key, new EmbeddedChannel())))
        .containsExactly(true, true, false, true);
    assertThat(channels.getFirst().isOpen()).isTrue();
    assertThat(channels.getLast().isOpen()).isFalse();
    assertThat(registry.getConnectionCount()).isEqualTo(4);
  }
}
