package umpire.engine.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a Java type that the engine can store and send. It is built once for each type,
 * and then drives the JSON reader and writer, the diff, the state hash and the schemas.
 */
public sealed interface ValueType
    permits ValueType.Scalar,
        ValueType.OptionalType,
        ValueType.ListType,
        ValueType.MapType,
        EnumType,
        RecordType,
        UnionType {
  /** Whether {@code type} is a string or a whole number. */
  static boolean isKeyScalar(@Nullable ValueType type) {
    return type == Scalar.STRING || type == Scalar.INT || type == Scalar.LONG;
  }

  /** A single value. {@code ANY} is JSON that the engine does not interpret. */
  enum Scalar implements ValueType {
    STRING,
    BOOLEAN,
    INT,
    LONG,
    DOUBLE,
    ANY;

    /** Returns the kind of JSON value, as schemas name it. */
    public String getJsonKind() {
      return switch (this) {
        case STRING -> "string";
        case BOOLEAN -> "boolean";
        case INT, LONG -> "integer";
        case DOUBLE -> "number";
        case ANY -> "any";
      };
    }
  }

  record OptionalType(ValueType value) implements ValueType {}

  /** A {@code List}, or a {@code SortedSet} if {@code isSet} is true. */
  record ListType(ValueType element, boolean isSet) implements ValueType {
    /**
     * Returns the elements of {@code collection} in a list whose {@code get} is fast. Null has
     * none.
     */
    public static List<?> toIndexedList(@Nullable Object collection) {
      if (collection == null) {
        return List.of();
      }
      return collection instanceof RandomAccess
          ? (List<?>) collection
          : new ArrayList<>((Collection<?>) collection);
    }
  }

  /** A {@code SortedMap}, whose keys are strings, whole numbers or an enum's constants. */
  record MapType(ValueType key, ValueType value) implements ValueType {
    /** Returns {@code mapKey} as the name of a JSON object's member. */
    public String formatKey(Object mapKey) {
      return key instanceof EnumType type ? type.getName(mapKey) : mapKey.toString();
    }
  }
}
