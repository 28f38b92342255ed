package umpire.engine.json;

import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/** Where JSON comes from, which decides what it may hold and what an error may say about it. */
enum JsonSource {
  /** A client's input. Its depth is limited, and its numbers must be finite. */
  CLIENT(JsonCodec.MAX_DEPTH, false),

  /** The engine's own output, which may hold secrets. An error names no index, key or value. */
  STORE(StreamReadConstraints.DEFAULT_MAX_DEPTH, false),

  /** A file that people edit. A field may not repeat, and an error gives its line and column. */
  FILE(StreamReadConstraints.DEFAULT_MAX_DEPTH, true);

  final int maxDepth;

  @SuppressWarnings("ImmutableEnumChecker") // A factory's settings are immutable.
  private final JsonFactory factory;

  JsonSource(int maxDepth, boolean rejectsDuplicates) {
    this.maxDepth = maxDepth;
    factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder().maxNestingDepth(maxDepth).build())
            .configure(StreamReadFeature.STRICT_DUPLICATE_DETECTION, rejectsDuplicates)
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .build();
  }

  /** The parser detects UTF-8 or UTF-16, and skips a byte order mark. */
  JsonParser createParser(byte[] bytes) {
    return factory.createParser(ObjectReadContext.empty(), bytes);
  }
}
