package umpire.engine.value;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/** Encodes strings and numbers through Jackson, which escapes and formats them. */
public final class JsonTokens {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().recyclerPool(JsonRecyclerPools.threadLocalPool()).build();

  private JsonTokens() {}

  /** Returns {@code text} as a JSON string in UTF-8. */
  public static byte[] quote(String text) {
    return generate(generator -> generator.writeString(text));
  }

  /** Returns the UTF-8 that {@code write} generates. */
  public static byte[] generate(Consumer<JsonGenerator> write) {
    var bytes = new ByteArrayOutputStream(64);
    try (JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
      write.accept(generator);
    }
    return bytes.toByteArray();
  }
}
