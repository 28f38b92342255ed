package umpire.testkit.simulate.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import umpire.api.Chance;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.schema.Shape;
import umpire.engine.schema.TypeSchema;

/**
 * Generates random JSON for a {@link TypeSchema}. Most integers are small, because most are indexes
 * such as seats and squares.
 */
public final class RandomJson {
  private static final int MAX_DEPTH = 6;
  private static final List<Long> BOUNDARY_INTEGERS =
      List.of(-1L, 1000L, (long) Integer.MAX_VALUE, (long) Integer.MIN_VALUE, Long.MAX_VALUE);
  private static final List<Integer> SMALL_INTEGER_BOUNDS = List.of(3, 7, 10, 20, 120);
  private static final List<String> SAMPLE_STRINGS = List.of("", "a", "word", "Two words", "şü😀");
  private static final JsonCodec<String> STRING_CODEC = JsonCodec.of(String.class);

  private final TypeSchema schema;

  public RandomJson(TypeSchema schema) {
    this.schema = schema;
  }

  /** Returns a random value, which the type's constructor may still reject. */
  public RawJson draw(Chance chance) {
    return new RawJson(generateValue(schema.getRoot(), chance, 0));
  }

  private String generateValue(Shape shape, Chance chance, int depth) {
    boolean depthExceeded = depth > MAX_DEPTH;
    return switch (shape) {
      case Shape.Scalar scalar -> generateScalar(scalar, chance);
      case Shape.Reference(String name) ->
          depthExceeded
              ? "null"
              : generateValue(requireNonNull(schema.getDefinitions().get(name)), chance, depth + 1);
      case Shape.OptionalValue(Shape value) ->
          chance.below(3) == 0 ? "null" : generateValue(value, chance, depth);
      case Shape.Enumeration(List<String> values) -> encodeString(chance.pick(values));
      case Shape.Union(List<Shape> cases) -> generateValue(chance.pick(cases), chance, depth);
      case Shape.Dictionary(Shape value) ->
          chance.below(2) == 0
              ? "{}"
              : "{\"" + generateInteger(chance) + "\":" + generateValue(value, chance, depth) + "}";
      case Shape.Array(Shape element) ->
          Stream.generate(() -> generateValue(element, chance, depth + 1))
              .limit(depthExceeded ? 0 : chance.below(6))
              .collect(Collectors.joining(",", "[", "]"));
      case Shape.Struct(Optional<String> tag, SequencedMap<String, Shape> fields) -> {
        var object = new StringJoiner(",", "{", "}");
        tag.ifPresent(type -> object.add("\"type\":" + encodeString(type)));
        fields.forEach((name, field) ->
            object.add(encodeString(name) + ":" + generateValue(field, chance, depth)));
        yield object.toString();
      }
    };
  }

  private static String generateScalar(Shape.Scalar scalar, Chance chance) {
    return switch (scalar) {
      case BOOLEAN -> String.valueOf(chance.below(2) == 0);
      case INTEGER, ANY -> String.valueOf(generateInteger(chance));
      case NUMBER -> String.valueOf(chance.fraction());
      case STRING -> encodeString(chance.pick(SAMPLE_STRINGS));
    };
  }

  private static long generateInteger(Chance chance) {
    return chance.below(20) == 0
        ? chance.pick(BOUNDARY_INTEGERS)
        : chance.below(chance.pick(SMALL_INTEGER_BOUNDS));
  }

  private static String encodeString(String text) {
    return STRING_CODEC.write(text).json();
  }
}
