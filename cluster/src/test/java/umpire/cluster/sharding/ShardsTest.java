package umpire.cluster.sharding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import umpire.cluster.transport.WireFormat;

class ShardsTest {
  /** Add an entry for each new wire version, and change none. */
  private static final Map<Integer, String> ADDRESSING_BY_WIRE_VERSION =
      Map.of(2, "32 shards, the sample room in 4");

  @Test
  void theAddressingOfShardsChangesOnlyWithTheWireVersion() {
    String addressing =
        "%d %s, the sample room in %d"
            .formatted(
                Shards.COUNT,
                ShardEntity.TYPE_NAME,
                Shards.getShardIndex("AZyXec-aUzTTk5puo8gFIg"));

    assertThat(addressing)
        .as("if the addressing has changed, increment WireFormat.VERSION")
        .isEqualTo(ADDRESSING_BY_WIRE_VERSION.get(WireFormat.VERSION));
  }
}
