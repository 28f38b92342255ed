package umpire.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import umpire.engine.value.EnumType;
import umpire.engine.value.JsonTokens;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/**
 * Writes values as compact JSON by their {@link ValueType}. Jackson encodes each double, and each
 * string that needs escaping. It is not thread-safe.
 */
public final class JsonWriter {
  /** Jackson could not read a deeper value back. */
  private static final int MAX_DEPTH = StreamReadConstraints.DEFAULT_MAX_DEPTH;

  private static final byte[] NULL = "null".getBytes(UTF_8);
  private static final byte[] TRUE = "true".getBytes(UTF_8);
  private static final byte[] FALSE = "false".getBytes(UTF_8);
  private static final byte[] TAG_PREFIX = (",\"" + JsonNames.TAG_FIELD + "\":").getBytes(UTF_8);

  /** Has no state, so every thread may use it. */
  public static final JsonWriter PLAIN = new JsonWriter(null);

  /** The JSON of each record that has occurred in a list. */
  private final @Nullable IdentityHashMap<Object, byte[]> jsonByElement;

  private JsonWriter(@Nullable IdentityHashMap<Object, byte[]> jsonByElement) {
    this.jsonByElement = jsonByElement;
  }

  /**
   * Creates a writer for values that share records, as the views of one state do. It encodes a
   * record in a list once, and copies it from then on.
   */
  public static JsonWriter createMemoizing() {
    return new JsonWriter(new IdentityHashMap<>());
  }

  public byte[] encodeValue(ValueType type, @Nullable Object value) {
    try (ByteOutput out = ByteOutput.open()) {
      writeValue(out, type, value);
      return out.toByteArray();
    }
  }

  /** Throws {@link InvalidJsonException} if {@code value} is nested too deeply. */
  public void writeValue(ByteOutput out, ValueType type, @Nullable Object value) {
    writeValue(out, type, value, 0);
  }

  public static void writeString(ByteOutput out, String text) {
    if (!out.tryWriteQuoted(text)) {
      out.writeBytes(JsonTokens.quote(text));
    }
  }

  private void writeValue(ByteOutput out, ValueType type, @Nullable Object value, int depth) {
    if (value == null) {
      out.writeBytes(NULL);
      return;
    }
    switch (type) {
      case ValueType.Scalar scalar -> writeScalar(out, scalar, value);
      case RecordType record -> writeRecord(out, record, value, depth + 1);
      case EnumType enumType -> out.writeBytes(enumType.getJson(value));
      case ValueType.OptionalType optional ->
          writeValue(out, optional.value(), ((Optional<?>) value).orElse(null), depth);
      case ValueType.ListType list ->
          writeList(out, list.element(), ValueType.ListType.toIndexedList(value), depth + 1);
      case UnionType union -> writeRecord(out, union.getCase(value), value, depth + 1);
      case ValueType.MapType map -> writeMap(out, map, (Map<?, ?>) value, depth + 1);
    }
  }

  private static void writeScalar(ByteOutput out, ValueType.Scalar type, Object value) {
    switch (type) {
      case STRING -> writeString(out, (String) value);
      case BOOLEAN -> out.writeBytes((Boolean) value ? TRUE : FALSE);
      case INT, LONG -> out.writeDecimal(((Number) value).longValue());
      case DOUBLE ->
          out.writeBytes(
              JsonTokens.generate(json -> json.writeNumber(((Number) value).doubleValue())));
      case ANY -> out.writeBytes(((RawJson) value).getBytes());
    }
  }

  private void writeRecord(ByteOutput out, RecordType type, Object record, int depth) {
    if (depth > MAX_DEPTH) {
      throw new InvalidJsonException(
          type.getJavaClass().getSimpleName(), "nests over " + MAX_DEPTH + " levels deep");
    }
    int start = out.size();
    if (type.getTag().isPresent()) {
      out.writeBytes(TAG_PREFIX);
      out.writeBytes(type.getTagJson());
    }
    for (int index = 0; index < type.getFieldCount(); index++) {
      RecordField field = type.getField(index);
      if (field.isPrimitiveInteger()) {
        out.writeBytes(field.getJsonPrefix());
        out.writeDecimal(field.readLong(record));
        continue;
      }
      Object value = field.read(record);
      if (!(field.getType() instanceof ValueType.OptionalType)
          || (value instanceof Optional<?> optional && optional.isPresent())) {
        out.writeBytes(field.getJsonPrefix());
        writeValue(out, field.getType(), value, depth);
      }
    }
    closeContainer(out, start, '{', '}');
  }

  private void writeList(ByteOutput out, ValueType type, List<?> elements, int depth) {
    int start = out.size();
    for (int index = 0; index < elements.size(); index++) {
      Object element = elements.get(index);
      out.writeByte(',');
      if (jsonByElement == null || !(type instanceof RecordType)) {
        writeValue(out, type, element, depth);
        continue;
      }
      byte[] json = jsonByElement.get(element);
      if (json != null) {
        out.writeBytes(json);
      } else {
        int elementStart = out.size();
        writeValue(out, type, element, depth);
        jsonByElement.put(element, out.copyFrom(elementStart));
      }
    }
    closeContainer(out, start, '[', ']');
  }

  private void writeMap(ByteOutput out, ValueType.MapType type, Map<?, ?> map, int depth) {
    int start = out.size();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      out.writeByte(',');
      writeString(out, type.formatKey(entry.getKey()));
      out.writeByte(':');
      writeValue(out, type.value(), entry.getValue(), depth);
    }
    closeContainer(out, start, '{', '}');
  }

  /** Each member since {@code start} begins with a comma. The first comma becomes the bracket. */
  public static void closeContainer(ByteOutput out, int start, char opening, char closing) {
    if (out.size() == start) {
      out.writeByte(opening);
    } else {
      out.setByte(start, opening);
    }
    out.writeByte(closing);
  }
}
