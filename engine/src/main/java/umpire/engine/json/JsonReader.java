package umpire.engine.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import umpire.api.Lists;
import umpire.engine.value.EnumType;
import umpire.engine.value.JsonTokens;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/**
 * Builds a value from Jackson's tokens by its {@link ValueType}. It is strict: it coerces no value,
 * ignores no field, and accepts null only for an {@code Optional}. Each method starts at a value's
 * first token, ends at its last, and throws {@link JsonMismatch} if the value does not fit.
 */
final class JsonReader {
  /** A field that precedes its record's tag. Its value is a {@code String} or a {@link RawJson}. */
  private record EarlyField(String name, Object value) {}

  private static final Set<String> NON_FINITE_NUMBERS = Set.of("NaN", "Infinity", "-Infinity");

  private final JsonSource source;
  private final byte[] bytes;
  private final JsonParser parser;

  /** {@code parser} reads {@code bytes}. */
  JsonReader(JsonSource source, byte[] bytes, JsonParser parser) {
    this.source = source;
    this.bytes = bytes;
    this.parser = parser;
  }

  Object readValue(ValueType type) {
    JsonToken token = parser.currentToken();
    if (type instanceof ValueType.OptionalType optional) {
      return token == JsonToken.VALUE_NULL
          ? Optional.empty()
          : Optional.of(readValue(optional.value()));
    }
    require(token != JsonToken.VALUE_NULL, "is missing");
    return switch (type) {
      case ValueType.Scalar scalar -> readScalar(scalar, token);
      case EnumType enumType ->
          findConstant(enumType, token == JsonToken.VALUE_STRING ? parser.getString() : null);
      case ValueType.ListType list -> readList(list);
      case ValueType.MapType map -> readMap(map);
      default -> readRecord(type, null);
    };
  }

  /**
   * Reads a record, or a case of a sealed interface.
   *
   * @param defaults a value of {@code type} that supplies each missing or null field
   */
  Object readRecord(ValueType type, @Nullable Object defaults) {
    require(parser.isExpectedStartObjectToken(), "must be one JSON object");
    if (type instanceof RecordType record && record.getTag().isEmpty()) {
      return readFields(record, List.of(), parser.nextName(), defaults);
    }
    var earlyFields = new ArrayList<EarlyField>(0);
    String tag = readTag(earlyFields);
    RecordType record = findCase(type, tag, defaults);
    return readFields(
        record,
        earlyFields,
        tag == null ? null : parser.nextName(),
        record.getJavaClass().isInstance(defaults) ? defaults : null);
  }

  /** Returns null if the object has no tag. */
  private @Nullable String readTag(List<EarlyField> earlyFields) {
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      boolean isText = parser.nextToken() == JsonToken.VALUE_STRING;
      if (name.equals(JsonNames.TAG_FIELD)) {
        return isText ? parser.getString() : "";
      }
      earlyFields.add(new EarlyField(name, isText ? parser.getString() : readRawJson()));
    }
    return null;
  }

  private RecordType findCase(ValueType type, @Nullable String tag, @Nullable Object defaults) {
    RecordType record;
    if (type instanceof UnionType union) {
      record =
          tag == null && defaults != null
              ? union.getCase(defaults)
              : union.findCaseByTag(Objects.requireNonNullElse(tag, ""));
    } else {
      var only = (RecordType) type;
      record =
          (tag == null ? defaults != null : only.getTag().equals(Optional.of(tag))) ? only : null;
    }
    if (record == null) {
      List<RecordType> cases =
          type instanceof UnionType union ? union.listCases() : List.of((RecordType) type);
      throw JsonMismatch.ofAllowedValues(
              Lists.map(cases, each -> each.getTag().orElseThrow()), tag, source)
          .inField(JsonNames.TAG_FIELD);
    }
    return record;
  }

  /** {@code firstName} is that of the field at which the parser is, or null at the object's end. */
  private Object readFields(
      RecordType type,
      List<EarlyField> earlyFields,
      @Nullable String firstName,
      @Nullable Object defaults) {
    var values = new @Nullable Object[type.getFieldCount()];
    int index = -1;
    for (int earlyIndex = 0; earlyIndex < earlyFields.size(); earlyIndex++) {
      EarlyField field = earlyFields.get(earlyIndex);
      index = requireUnreadField(type, field.name, index + 1, values);
      values[index] = readEarlyField(type.getField(index), field.value);
    }
    for (String name = firstName; name != null; name = parser.nextName()) {
      index = requireUnreadField(type, name, index + 1, values);
      values[index] = readField(type.getField(index));
    }
    for (index = 0; index < values.length; index++) {
      if (values[index] == null) {
        values[index] = getMissingValue(type.getField(index), defaults);
      }
    }
    try {
      return type.construct(values);
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      throw JsonMismatch.ofConstructor(e, source);
    }
  }

  /** Reads the next value. Returns null for a JSON null. */
  private @Nullable Object readField(RecordField field) {
    try {
      return parser.nextToken() == JsonToken.VALUE_NULL ? null : readValue(field.getType());
    } catch (JsonMismatch e) {
      throw e.inField(field.getName());
    }
  }

  private @Nullable Object readEarlyField(RecordField field, Object value) {
    if (value instanceof String
        && field.getType() == ValueType.Scalar.STRING
        && source != JsonSource.FILE) {
      return value;
    }
    byte[] json = value instanceof RawJson raw ? raw.getBytes() : JsonTokens.quote((String) value);
    try (JsonParser fieldParser = source.createParser(json)) {
      return new JsonReader(source, json, fieldParser).readField(field);
    }
  }

  private int requireUnreadField(
      RecordType type, String name, int likelyIndex, @Nullable Object[] values) {
    int index = type.findFieldIndex(name, likelyIndex);
    if (index >= 0 && values[index] == null) {
      return index;
    }
    boolean isRepeated =
        index >= 0 || (type.getTag().isPresent() && name.equals(JsonNames.TAG_FIELD));
    String knownFields =
        source == JsonSource.FILE
            ? "; the fields are: "
                + String.join(", ", Lists.map(type.listFields(), RecordField::getName))
            : "";
    throw new JsonMismatch(isRepeated ? "is repeated" : "is not a known field" + knownFields)
        .inField(name);
  }

  private static Object getMissingValue(RecordField field, @Nullable Object defaults) {
    Object value = defaults == null ? null : field.read(defaults);
    if (value != null) {
      return value;
    } else if (field.getType() instanceof ValueType.OptionalType) {
      return Optional.empty();
    }
    throw new JsonMismatch("is missing").inField(field.getName());
  }

  private Collection<Object> readList(ValueType.ListType type) {
    require(parser.isExpectedStartArrayToken(), "must be an array");
    Collection<Object> elements = type.isSet() ? new TreeSet<>() : new ArrayList<>();
    for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
      try {
        elements.add(readValue(type.element()));
      } catch (JsonMismatch e) {
        throw e.atIndex(index);
      }
    }
    return elements;
  }

  private SortedMap<Object, Object> readMap(ValueType.MapType type) {
    require(parser.isExpectedStartObjectToken(), "must be one JSON object");
    var entries = new TreeMap<Object, Object>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      Object key = parseKey(type.key(), name);
      try {
        parser.nextToken();
        require(entries.put(key, readValue(type.value())) == null, "is repeated");
      } catch (JsonMismatch e) {
        throw e.atKey(name);
      }
    }
    return entries;
  }

  private Object parseKey(ValueType type, String name) {
    if (type instanceof EnumType enumType) {
      return findConstant(enumType, name);
    }
    try {
      return switch ((ValueType.Scalar) type) {
        case INT -> Integer.valueOf(name);
        case LONG -> Long.valueOf(name);
        default -> name;
      };
    } catch (NumberFormatException _) {
      throw new JsonMismatch("must be a whole number");
    }
  }

  private Object findConstant(EnumType type, @Nullable String name) {
    Object constant = name == null ? null : type.findConstant(name);
    if (constant == null) {
      throw JsonMismatch.ofAllowedValues(type.getNames(), name, source);
    }
    return constant;
  }

  private Object readScalar(ValueType.Scalar type, JsonToken token) {
    return switch (type) {
      case STRING -> {
        require(token == JsonToken.VALUE_STRING, "must be a string");
        yield requirePrintable(parser.getString());
      }
      case BOOLEAN -> {
        require(token.isBoolean(), "must be true or false");
        yield token == JsonToken.VALUE_TRUE;
      }
      case INT -> {
        long value = readLong(token);
        require(value == (int) value, "is out of range");
        yield (int) value;
      }
      case LONG -> readLong(token);
      case DOUBLE -> readDouble(token);
      case ANY -> readRawJson();
    };
  }

  /** A file's text reaches terminals and pages without the sanitizing that players' text gets. */
  private String requirePrintable(String text) {
    require(
        source != JsonSource.FILE
            || text.chars()
                .noneMatch(character ->
                    Character.isISOControl(character) && character != '\n' && character != '\t'),
        "must have no control character");
    return text;
  }

  private long readLong(JsonToken token) {
    require(token == JsonToken.VALUE_NUMBER_INT, "must be a whole number");
    require(parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER, "is out of range");
    return parser.getLongValue();
  }

  /** NaN passes a game's range checks, so only a stored value may be other than finite. */
  private double readDouble(JsonToken token) {
    if (source == JsonSource.STORE
        && token == JsonToken.VALUE_STRING
        && NON_FINITE_NUMBERS.contains(parser.getString())) {
      return Double.parseDouble(parser.getString());
    }
    require(token.isNumeric() && Double.isFinite(parser.getDoubleValue()), "must be a number");
    return parser.getDoubleValue();
  }

  /** Returns the value as compact JSON. A container that is already so is only copied. */
  private RawJson readRawJson() {
    int start =
        parser.currentToken().isStructStart()
            ? (int) parser.currentTokenLocation().getByteOffset()
            : -1;
    if (start < 0) {
      return copyValue(parser);
    }
    parser.skipChildren();
    byte[] json = Arrays.copyOfRange(bytes, start, (int) parser.currentLocation().getByteOffset());
    for (byte character : json) {
      if (character <= ' ' || character == '\\') {
        try (JsonParser valueParser = source.createParser(json)) {
          valueParser.nextToken();
          return copyValue(valueParser);
        }
      }
    }
    return new RawJson(json);
  }

  /** Keeps the text of each number, which a transcript's hash covers. */
  private static RawJson copyValue(JsonParser from) {
    return new RawJson(
        JsonTokens.generate(to -> {
          int depth = 0;
          do {
            JsonToken token = from.currentToken();
            if (token.isNumeric()) {
              to.writeNumber(from.getString());
            } else {
              to.copyCurrentEvent(from);
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
          } while (depth > 0 && from.nextToken() != null);
        }));
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new JsonMismatch(problem);
    }
  }
}
