package umpire.engine.schema;

import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/** The JSON structure of a type. */
public sealed interface Shape {
  /** A single value. {@code ANY} is JSON that the engine does not interpret. */
  enum Scalar implements Shape {
    STRING,
    BOOLEAN,
    INTEGER,
    NUMBER,
    ANY
  }

  /** A value that may be null, or absent from an object. */
  record OptionalValue(Shape value) implements Shape {}

  record Array(Shape element) implements Shape {}

  /** An object with arbitrary keys. */
  record Dictionary(Shape value) implements Shape {}

  /** A reference to one of {@link TypeSchema#getDefinitions}. */
  record Reference(String name) implements Shape {}

  /** An enum. */
  record Enumeration(List<String> values) implements Shape {}

  /** A record. One that belongs to a sealed interface has a tag, in the field {@code type}. */
  record Struct(Optional<String> tag, SequencedMap<String, Shape> fields) implements Shape {}

  /** A sealed interface. */
  record Union(List<Shape> cases) implements Shape {}
}
