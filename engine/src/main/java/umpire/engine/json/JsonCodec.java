package umpire.engine.json;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JavaType;
import umpire.engine.value.ValueType;

/**
 * Reads and writes one type as JSON. Any thread may use it. Each method that reads throws {@link
 * InvalidJsonException} if the JSON does not fit the type.
 *
 * @param <T> the type
 */
public final class JsonCodec<T> implements ValueFormat<T> {
  /** The maximum nesting depth of a client's JSON. */
  public static final int MAX_DEPTH = 32;

  private final JavaType type;
  private final Map<Class<?>, Class<?>> implementations;

  /** Built at its first use, which shortens start-up. A race only builds it twice. */
  private volatile @Nullable ValueType valueType;

  private JsonCodec(Type type, Map<Class<?>, Class<?>> implementations) {
    this.type = ValueTypeBuilder.TYPE_FACTORY.constructType(type);
    this.implementations = implementations;
  }

  public static <T> JsonCodec<T> of(Class<T> type) {
    return new JsonCodec<>(type, Map.of());
  }

  /**
   * Creates a codec that treats each {@code openInterface} inside {@code type} as {@code
   * implementation}.
   */
  public static <T, I> JsonCodec<T> of(
      Class<T> type, Class<I> openInterface, Class<? extends I> implementation) {
    return new JsonCodec<>(type, Map.of(openInterface, implementation));
  }

  public static <T> JsonCodec<List<T>> ofList(Class<T> elementType) {
    return new JsonCodec<>(
        ValueTypeBuilder.TYPE_FACTORY.constructCollectionType(List.class, elementType), Map.of());
  }

  /**
   * Creates a codec for each type argument that {@code implementation} gives to {@code generic}, in
   * order.
   */
  public static List<JsonCodec<Object>> ofArguments(Class<?> implementation, Class<?> generic) {
    JavaType type = ValueTypeBuilder.TYPE_FACTORY.constructType(implementation);
    return Stream.of(ValueTypeBuilder.TYPE_FACTORY.findTypeParameters(type, generic))
        .map(JsonCodec::ofGenericType)
        .toList();
  }

  static JsonCodec<Object> ofGenericType(Type type) {
    return new JsonCodec<>(type, Map.of());
  }

  public Class<?> getType() {
    return type.getRawClass();
  }

  /** Returns the type with its type arguments. */
  public JavaType getGenericType() {
    return type;
  }

  /**
   * Returns the type's structure.
   *
   * @throws IllegalArgumentException if JSON cannot represent the type
   */
  public ValueType getValueType() {
    ValueType built = valueType;
    if (built == null) {
      built = ValueTypeBuilder.buildType(type, implementations);
      valueType = built;
    }
    return built;
  }

  @Override
  public RawJson write(T value) {
    return new RawJson(writeBytes(value));
  }

  public byte[] writeBytes(T value) {
    return JsonWriter.PLAIN.encodeValue(getValueType(), value);
  }

  /** Writes each of {@code values} on a line of its own. */
  public byte[] writeLines(List<T> values) {
    try (ByteOutput out = ByteOutput.open()) {
      for (int index = 0; index < values.size(); index++) {
        JsonWriter.PLAIN.writeValue(out, getValueType(), values.get(index));
        out.writeByte('\n');
      }
      return out.toByteArray();
    }
  }

  @Override
  public T read(RawJson json) {
    return read(json.getBytes());
  }

  /** Reads the output of {@link #writeBytes}. */
  public T read(byte[] bytes) {
    return readDocument(JsonSource.STORE, "", bytes, null);
  }

  /**
   * Reads a value that other code may have stored. An error names the path from {@code field}, and
   * quotes no value.
   */
  public T readStored(String field, RawJson json) {
    return readDocument(JsonSource.STORE, field, json.getBytes(), null);
  }

  /**
   * As {@link #readStored(String, RawJson)}, but takes missing and null fields from {@code
   * defaults}.
   */
  public T readStored(String field, RawJson json, T defaults) {
    return readDocument(JsonSource.STORE, field, json.getBytes(), defaults);
  }

  /** Reads the output of {@link #writeLines}. */
  public List<T> readLines(byte[] lines) {
    return runParser(
        JsonSource.STORE,
        "",
        lines,
        parser -> {
          var reader = new JsonReader(JsonSource.STORE, lines, parser);
          var values = new ArrayList<T>();
          while (parser.nextToken() != null) {
            values.add(castValue(reader.readValue(getValueType())));
          }
          return values;
        });
  }

  /** Parses an untrusted {@code message}. */
  public T parse(byte[] message) {
    return readDocument(JsonSource.CLIENT, "", message, null);
  }

  /** Parses the untrusted value of {@code field}. */
  public T parse(String field, RawJson json) {
    return readDocument(JsonSource.CLIENT, field, json.getBytes(), null);
  }

  /**
   * As {@link #parse(String, RawJson)}, but takes missing and null fields from {@code defaults}.
   */
  public T parse(String field, RawJson json, T defaults) {
    return readDocument(JsonSource.CLIENT, field, json.getBytes(), defaults);
  }

  /** Parses a file that people edit. An error starts with its line and column. */
  public T parseFile(byte[] bytes) {
    return readDocument(JsonSource.FILE, "", EditedFile.convertToUtf8(bytes), null);
  }

  /** Returns the top-level string {@code field} of a message that may be otherwise invalid. */
  public static Optional<String> findTextField(byte[] message, String field) {
    try (JsonParser parser = JsonSource.CLIENT.createParser(message)) {
      Optional<String> text = Optional.empty();
      boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
      for (String name; isObject && (name = parser.nextName()) != null; parser.skipChildren()) {
        if (parser.nextToken() == JsonToken.VALUE_STRING && name.equals(field)) {
          text = Optional.of(parser.getString());
        }
      }
      return text;
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  private T readDocument(JsonSource source, String field, byte[] bytes, @Nullable T defaults) {
    return runParser(
        source,
        field,
        bytes,
        parser -> {
          JsonToken firstToken = parser.nextToken();
          if (defaults != null && firstToken != JsonToken.START_OBJECT) {
            throw new JsonMismatch("must be an object");
          } else if (firstToken == null) {
            throw new JsonMismatch("must be one JSON object");
          } else if (firstToken == JsonToken.VALUE_NULL && !type.hasRawClass(Optional.class)) {
            throw new JsonMismatch(
                source == JsonSource.FILE ? "must be one JSON object" : "must not be null");
          }
          var reader = new JsonReader(source, bytes, parser);
          Object value =
              defaults == null
                  ? reader.readValue(getValueType())
                  : reader.readRecord(getValueType(), defaults);
          if (parser.nextToken() != null) {
            throw new JsonMismatch("must be one JSON object");
          }
          return castValue(value);
        });
  }

  private static <R> R runParser(
      JsonSource source, String field, byte[] bytes, Function<JsonParser, R> read) {
    try (JsonParser parser = source.createParser(bytes)) {
      try {
        return read.apply(parser);
      } catch (JsonMismatch e) {
        throw createError(source, parser.currentTokenLocation(), e.formatMessage(field, source));
      }
    } catch (StreamConstraintsException e) {
      String problem =
          "nests over " + source.maxDepth + " levels deep, or holds a number that is too long";
      throw createError(
          source, e.getLocation(), new JsonMismatch(problem).formatMessage(field, source));
    } catch (JacksonException e) {
      throw source == JsonSource.FILE
          ? createError(source, e.getLocation(), EditedFile.describeSyntaxError(bytes, e))
          : new InvalidJsonException(field, "is not valid JSON");
    }
  }

  private static InvalidJsonException createError(
      JsonSource source, @Nullable TokenStreamLocation location, String message) {
    return new InvalidJsonException(
        source != JsonSource.FILE || location == null || location.getLineNr() < 1
            ? message
            : "line "
                + location.getLineNr()
                + ", column "
                + location.getColumnNr()
                + ": "
                + message);
  }

  @SuppressWarnings("unchecked") // The reader built it from this codec's type.
  private T castValue(Object value) {
    return (T) value;
  }
}
