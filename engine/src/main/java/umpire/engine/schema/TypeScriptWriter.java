package umpire.engine.schema;

import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import umpire.api.Lists;
import umpire.api.Require;
import umpire.engine.json.JsonCodec;

/** Writes Java types as TypeScript declarations. */
public final class TypeScriptWriter {
  private final SortedMap<String, Shape> declarations = new TreeMap<>();

  public TypeScriptWriter() {}

  /** Declares each of {@code schemasByName} under its name, and all types inside them. */
  public static TypeScriptWriter of(SortedMap<String, TypeSchema> schemasByName) {
    var writer = new TypeScriptWriter();
    schemasByName.forEach(writer::addType);
    return writer;
  }

  /** Declares each definition of {@code schema}, and its root under {@code name}. */
  public TypeScriptWriter addType(String name, TypeSchema schema) {
    schema.getDefinitions().forEach(this::declareType);
    if (!schema.getRoot().equals(new Shape.Reference(name))) {
      declareType(name, schema.getRoot());
    }
    return this;
  }

  private void declareType(String name, Shape shape) {
    Shape previous = declarations.put(name, shape);
    Require.that(
        previous == null || previous.equals(shape), "two different types are named " + name);
  }

  public String toSource() {
    var source = new StringBuilder("// Generated from the Java records.\n");
    declarations.forEach((name, shape) ->
        source
            .append("\nexport type ")
            .append(name)
            .append(" = ")
            .append(formatShape(shape))
            .append(";\n"));
    return source.toString();
  }

  private static String formatShape(Shape shape) {
    return switch (shape) {
      case Shape.Scalar scalar ->
          switch (scalar) {
            case STRING -> "string";
            case BOOLEAN -> "boolean";
            case INTEGER, NUMBER -> "number";
            case ANY -> "unknown";
          };
      case Shape.OptionalValue(Shape value) -> formatShape(value) + " | null";
      case Shape.Array(Shape element) -> "Array<" + formatShape(element) + ">";
      case Shape.Dictionary(Shape value) -> "{ [key: string]: " + formatShape(value) + " }";
      case Shape.Reference(String name) -> name;
      case Shape.Enumeration(List<String> values) ->
          String.join(" | ", Lists.map(values, TypeScriptWriter::formatLiteral));
      case Shape.Union(List<Shape> cases) ->
          String.join(" | ", Lists.map(cases, TypeScriptWriter::formatShape));
      case Shape.Struct struct -> formatObject(struct);
    };
  }

  private static String formatObject(Shape.Struct struct) {
    var object = new StringJoiner("", "{\n", "}").setEmptyValue("Record<string, never>");
    struct.tag().ifPresent(tag -> object.add("  type: " + formatLiteral(tag) + ";\n"));
    struct
        .fields()
        .forEach((name, shape) ->
            object.add(
                "  "
                    + name
                    + (shape instanceof Shape.OptionalValue ? "?: " : ": ")
                    + formatShape(shape)
                    + ";\n"));
    return object.toString();
  }

  private static String formatLiteral(String text) {
    return JsonCodec.of(String.class).write(text).json();
  }
}
