package umpire.engine.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import umpire.api.Lists;
import umpire.api.Secret;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.SecretValue;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/** The shapes of a type and of all types inside it, with a name for each definition. */
public final class TypeSchema {
  private final Map<ValueType, String> namesByType = new HashMap<>();
  private final Map<String, Class<?>> classesByName = new HashMap<>();
  private final SortedMap<String, Shape> definitions = new TreeMap<>();
  private final List<String> secretFields = new ArrayList<>();
  private final Shape root;

  private TypeSchema(JsonCodec<?> codec) {
    root = describeType(codec.getValueType(), codec.getType().getSimpleName());
  }

  /**
   * Describes the type of {@code codec}.
   *
   * @throws IllegalArgumentException if JSON cannot represent the type
   */
  public static TypeSchema of(JsonCodec<?> codec) {
    return new TypeSchema(codec);
  }

  public Shape getRoot() {
    return root;
  }

  /** Returns the shape of each record, enum and sealed interface, by its simple name. */
  public SortedMap<String, Shape> getDefinitions() {
    return Collections.unmodifiableSortedMap(definitions);
  }

  /** Returns the class of the definition called {@code name}. */
  public Class<?> getDefinitionClass(String name) {
    return requireNonNull(classesByName.get(name));
  }

  /** Returns the paths of the fields that hold a {@link Secret}. */
  public List<String> getSecretFields() {
    return List.copyOf(secretFields);
  }

  private Shape describeType(ValueType type, String path) {
    return switch (type) {
      case ValueType.Scalar scalar ->
          Shape.Scalar.valueOf(scalar.getJsonKind().toUpperCase(Locale.ROOT));
      case ValueType.OptionalType(ValueType value) ->
          new Shape.OptionalValue(describeType(value, path));
      case ValueType.ListType(ValueType element, _) -> new Shape.Array(describeType(element, path));
      case ValueType.MapType(ValueType key, ValueType value) -> {
        describeType(key, path);
        yield new Shape.Dictionary(describeType(value, path));
      }
      case RecordType secret when secret.getJavaClass() == SecretValue.class -> {
        secretFields.add(path);
        yield describeType(secret.getField(0).getType(), path);
      }
      case RecordType record ->
          defineType(type, record.getJavaClass(), () -> describeRecord(record));
      case EnumType enumType ->
          defineType(
              type, enumType.getJavaClass(), () -> new Shape.Enumeration(enumType.getNames()));
      case UnionType union ->
          defineType(
              type,
              union.getJavaClass(),
              () ->
                  new Shape.Union(Lists.map(union.listCases(), each -> describeType(each, path))));
    };
  }

  private Shape defineType(ValueType type, Class<?> javaClass, Supplier<Shape> describe) {
    String name = namesByType.get(type);
    if (name == null) {
      name = javaClass.getSimpleName();
      for (int suffix = 2; classesByName.containsKey(name); suffix++) {
        name = javaClass.getSimpleName() + suffix;
      }
      namesByType.put(type, name);
      classesByName.put(name, javaClass);
      definitions.put(name, describe.get());
    }
    return new Shape.Reference(name);
  }

  private Shape describeRecord(RecordType type) {
    var fields = new LinkedHashMap<String, Shape>();
    for (RecordField field : type.listFields()) {
      String path = type.getJavaClass().getSimpleName() + "." + field.getName();
      fields.put(field.getName(), describeType(field.getType(), path));
    }
    return new Shape.Struct(type.getTag(), fields);
  }
}
