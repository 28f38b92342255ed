package umpire.cli.protocol;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;
import tools.jackson.databind.JavaType;
import umpire.api.Lists;
import umpire.engine.json.JsonNames;
import umpire.engine.json.RawJson;

/**
 * Generates values of any allowed type, and changes them as a game would, sharing what it keeps.
 */
final class RandomValues {
  private static final int MAX_DEPTH = 5;
  private static final List<String> STRINGS =
      List.of(
          "",
          "a",
          "constructor",
          "__proto__",
          "length",
          "-",
          "~",
          "/",
          "a/~b",
          "0",
          "10",
          "9",
          "01",
          "-1",
          "\"\\\n\u007f\0",
          "\ufeffé🕵");
  private static final List<Long> LONGS =
      List.of(0L, 1L, -1L, 63L, 64L, -65L, 1L << 40, (1L << 51) - 1, 1 - (1L << 51));
  private static final List<Double> DOUBLES = List.of(0.0, -0.0, 0.1, -2.5, 1e300, 4.9e-324, 2e23);
  private static final List<String> JSON_TEXTS = List.of("0", "\"a b\"", "{\"a\":[1,\"é\"]}", "[]");

  private final Random random;
  private final boolean includesUnusualValues;

  /** An unusual value is one that only JSON can carry. */
  RandomValues(Random random, boolean includesUnusualValues) {
    this.random = random;
    this.includesUnusualValues = includesUnusualValues;
  }

  /** Returns a variation of {@code value}, or a new value if it is null. */
  Object mutateValue(JavaType type, Object value, int depth) {
    if (depth > 0 && value != null && random.nextInt(3) > 0) {
      return value;
    } else if (depth > 0 && !type.isPrimitive() && isUnusual()) {
      return null;
    }
    Class<?> javaClass = type.getRawClass();
    if (javaClass == Optional.class) {
      Object content = value == null ? null : ((Optional<?>) value).orElse(null);
      return depth > MAX_DEPTH || random.nextInt(3) == 0
          ? Optional.empty()
          : Optional.ofNullable(mutateValue(type.containedType(0), content, depth + 1));
    } else if (javaClass == List.class) {
      return mutateList(
          type.getContentType(), value == null ? List.of() : (List<?>) value, depth + 1);
    } else if (javaClass == SortedSet.class) {
      return Stream.generate(() -> generateScalar(type.getContentType().getRawClass()))
          .limit(random.nextInt(4))
          .collect(Collectors.toCollection(TreeSet::new));
    } else if (javaClass == SortedMap.class) {
      return mutateMap(type, value == null ? Map.of() : (Map<?, ?>) value, depth + 1);
    } else if (javaClass.isInterface()) {
      Class<?> record =
          value != null && random.nextInt(3) > 0
              ? value.getClass()
              : pick(JsonNames.listSubtypes(javaClass));
      return mutateRecord(
          ReferenceMapper.MAPPER.constructType(record),
          record.isInstance(value) ? value : null,
          depth + 1);
    }
    return javaClass.isRecord() ? mutateRecord(type, value, depth + 1) : generateScalar(javaClass);
  }

  /** Returns an equal value that shares no record and no container with {@code value}. */
  static Object copyValue(Object value) {
    return switch (value) {
      case Optional<?> optional -> optional.map(RandomValues::copyValue);
      case List<?> list -> Lists.map(list, RandomValues::copyValue);
      case SortedSet<?> set -> new TreeSet<>(set);
      case SortedMap<?, ?> map -> {
        @SuppressWarnings("unchecked")
        var copy = new TreeMap<>((SortedMap<Object, Object>) map);
        copy.replaceAll((_, entry) -> copyValue(entry));
        yield copy;
      }
      case Record record ->
          buildRecord(record.getClass(), field -> copyValue(readField(record, field)));
      default -> value;
    };
  }

  private List<Object> mutateList(JavaType type, List<?> list, int depth) {
    var elements = new ArrayList<Object>();
    list.forEach(element -> elements.add(mutateValue(type, element, depth)));
    if (random.nextInt(5) == 0) {
      Collections.shuffle(elements, random);
    }
    elements.removeIf(_ -> random.nextInt(elements.size() > 30 ? 2 : 8) == 0);
    int maxInsertionCount = depth <= 2 && random.nextInt(10) == 0 ? 50 : 3;
    for (int count = depth > MAX_DEPTH ? 0 : random.nextInt(maxInsertionCount);
        count > 0;
        count--) {
      elements.add(random.nextInt(elements.size() + 1), mutateValue(type, null, depth + 1));
    }
    return random.nextInt(5) == 0 ? new LinkedList<>(elements) : elements;
  }

  private SortedMap<Object, Object> mutateMap(JavaType type, Map<?, ?> map, int depth) {
    var entries =
        new TreeMap<Object, Object>(random.nextInt(8) == 0 ? Collections.reverseOrder() : null);
    map.forEach((key, value) -> entries.put(key, mutateValue(type.getContentType(), value, depth)));
    entries.keySet().removeIf(_ -> random.nextInt(8) == 0);
    while (depth <= MAX_DEPTH && random.nextInt(3) == 0) {
      entries.put(
          generateScalar(type.getKeyType().getRawClass()),
          mutateValue(type.getContentType(), null, depth));
    }
    return entries;
  }

  private Object mutateRecord(JavaType type, Object record, int depth) {
    return buildRecord(
        type.getRawClass(),
        field ->
            mutateValue(
                ReferenceMapper.MAPPER
                    .getTypeFactory()
                    .resolveMemberType(field.getGenericType(), type.getBindings()),
                record == null ? null : readField(record, field),
                depth));
  }

  private static Object buildRecord(Class<?> type, Function<RecordComponent, Object> createField) {
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    try {
      return constructor.newInstance(
          Stream.of(type.getRecordComponents()).map(createField).toArray());
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static Object readField(Object record, RecordComponent field) {
    return ReflectionSupport.invokeMethod(field.getAccessor(), record);
  }

  private Object generateScalar(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "String" -> isUnusual() ? "a\ud83d" : pick(STRINGS);
      case "boolean", "Boolean" -> random.nextBoolean();
      case "int", "Integer" -> random.nextInt(20) == 0 ? random.nextInt() : random.nextInt(-2, 6);
      case "long", "Long" -> isUnusual() ? pick(List.of(Long.MIN_VALUE, 1L << 51)) : pick(LONGS);
      case "double", "Double" ->
          isUnusual() ? pick(List.of(Double.NaN, Double.NEGATIVE_INFINITY)) : pick(DOUBLES);
      case "RawJson" -> new RawJson(pick(JSON_TEXTS));
      default -> pick(List.of(type.getEnumConstants()));
    };
  }

  private boolean isUnusual() {
    return includesUnusualValues && random.nextInt(50) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
