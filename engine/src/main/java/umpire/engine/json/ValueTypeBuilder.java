package umpire.engine.json;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.type.TypeFactory;
import umpire.api.Belongings;
import umpire.api.Require;
import umpire.api.Secret;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;
import umpire.engine.value.ValueType.Scalar;

/** Builds the {@link ValueType} of a Java type, and checks that it stores and replays exactly. */
final class ValueTypeBuilder {
  private static final Map<Class<?>, Scalar> SCALARS =
      Map.of(
          String.class, Scalar.STRING,
          boolean.class, Scalar.BOOLEAN,
          Boolean.class, Scalar.BOOLEAN,
          int.class, Scalar.INT,
          Integer.class, Scalar.INT,
          long.class, Scalar.LONG,
          Long.class, Scalar.LONG,
          double.class, Scalar.DOUBLE,
          Double.class, Scalar.DOUBLE,
          RawJson.class, Scalar.ANY);

  static final TypeFactory TYPE_FACTORY = TypeFactory.createDefaultInstance();

  private final Map<JavaType, ValueType> namedTypes = new HashMap<>();
  private final Map<Class<?>, Class<?>> implementations =
      new HashMap<>(Map.of(Secret.class, SecretValue.class, Belongings.class, Carried.class));

  private ValueTypeBuilder(Map<Class<?>, Class<?>> implementations) {
    this.implementations.putAll(implementations);
  }

  /**
   * Describes {@code type}, in which an open interface stands for the class that {@code
   * implementations} maps it to.
   *
   * @throws IllegalArgumentException if JSON cannot represent the type
   */
  static ValueType buildType(JavaType type, Map<Class<?>, Class<?>> implementations) {
    return new ValueTypeBuilder(implementations)
        .describeType(type, type.getRawClass().getSimpleName());
  }

  private ValueType describeType(JavaType declaredType, String path) {
    Class<?> declaredClass = declaredType.getRawClass();
    if (SCALARS.containsKey(declaredClass)) {
      return SCALARS.get(declaredClass);
    } else if (declaredClass == Optional.class) {
      return new ValueType.OptionalType(describeType(declaredType.containedTypeOrUnknown(0), path));
    } else if (declaredClass == List.class) {
      return new ValueType.ListType(describeType(declaredType.getContentType(), path), false);
    } else if (declaredClass == SortedSet.class) {
      return new ValueType.ListType(describeKey(declaredType.getContentType(), path), true);
    } else if (declaredClass == SortedMap.class) {
      return new ValueType.MapType(
          describeKey(declaredType.getKeyType(), path),
          describeType(declaredType.getContentType(), path));
    } else if (declaredClass == Secret.class) {
      // Described first, so that an error names the field that holds the secret.
      describeType(declaredType.containedTypeOrUnknown(0), path);
    }
    JavaType type =
        TYPE_FACTORY.constructSpecializedType(
            declaredType, implementations.getOrDefault(declaredClass, declaredClass));
    ValueType known = namedTypes.get(type);
    if (known != null) {
      return known;
    } else if (type.isEnumType()) {
      return defineEnum(type);
    } else if (type.isRecordType()) {
      return defineRecord(type);
    }
    Require.that(
        type.isInterface() && type.getRawClass().isSealed(),
        path
            + " is a "
            + declaredClass.getSimpleName()
            + "; use records, enums, sealed interfaces, List, SortedSet, SortedMap, Optional,"
            + " String, boolean, int, long or double");
    return defineUnion(type);
  }

  private ValueType describeKey(JavaType type, String path) {

    Require.that(
        type.isEnumType() || ValueType.isKeyScalar(SCALARS.get(type.getRawClass())),
        path + " must be sorted by strings, whole numbers or an enum");
    return describeType(type, path);
  }

  private EnumType defineEnum(JavaType type) {
    var enumType =
        new EnumType(
            type.getRawClass(),
            Stream.of(type.getRawClass().getEnumConstants())
                .map(constant -> JsonNames.getEnumName((Enum<?>) constant))
                .toList());
    namedTypes.put(type, enumType);
    return enumType;
  }

  private RecordType defineRecord(JavaType type) {
    Class<?> javaClass = type.getRawClass();
    boolean tagged = JsonNames.isTagged(javaClass);
    var record =
        new RecordType(
            javaClass, tagged ? Optional.of(JsonNames.getTypeTag(javaClass)) : Optional.empty());
    namedTypes.put(type, record);
    var fields = new ArrayList<RecordField>();
    for (RecordComponent component : javaClass.getRecordComponents()) {
      Require.that(
          !tagged || !component.getName().equals(JsonNames.TAG_FIELD),
          javaClass.getSimpleName()
              + " belongs to a sealed interface, so it can't have a field named "
              + JsonNames.TAG_FIELD);
      JavaType fieldType =
          TYPE_FACTORY.resolveMemberType(component.getGenericType(), type.getBindings());
      String path = javaClass.getSimpleName() + "." + component.getName();
      fields.add(new RecordField(component, describeType(fieldType, path)));
    }
    record.defineFields(fields);
    return record;
  }

  private UnionType defineUnion(JavaType type) {
    var union = new UnionType(type.getRawClass());
    namedTypes.put(type, union);
    var cases = new ArrayList<RecordType>();
    var tags = new HashSet<String>();
    for (Class<?> record : JsonNames.listSubtypes(type.getRawClass())) {
      String path = type.getRawClass().getSimpleName() + "." + record.getSimpleName();
      Require.that(record.isRecord(), path + " must be a record");
      Require.that(
          tags.add(JsonNames.getTypeTag(record)), path + " has the same name as another case");
      cases.add(
          (RecordType) describeType(TYPE_FACTORY.constructSpecializedType(type, record), path));
    }
    union.defineCases(cases);
    return union;
  }
}
