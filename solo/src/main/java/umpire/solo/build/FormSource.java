package umpire.solo.build;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.schema.Shape;
import umpire.engine.schema.TypeSchema;

/**
 * Writes the Java expression for a type's {@link umpire.solo.Form}, from the engine's {@link
 * TypeSchema}. TeaVM can't reflect on a record, so this names each accessor and constructor.
 */
final class FormSource {
  private final TypeSchema shapes;

  private FormSource(TypeSchema shapes) {
    this.shapes = shapes;
  }

  static String of(Class<?> type) {
    TypeSchema shapes = TypeSchema.of(JsonCodec.of(type));
    return new FormSource(shapes).form(shapes.getRoot(), type);
  }

  private String form(Shape shape, Type type) {
    return switch (shape) {
      case Shape.Scalar scalar ->
          scalar == Shape.Scalar.INTEGER && (type.equals(int.class) || type.equals(Integer.class))
              ? "Scalar.INT"
              : "Scalar." + scalar.name();
      case Shape.OptionalValue(Shape value) -> "new Form.Maybe(" + form(value, content(type)) + ")";
      case Shape.Array(Shape element) when erased(type) == List.class ->
          "new Form.Array(" + form(element, content(type)) + ")";
      case Shape.Reference(String name) -> named(name);
      default -> throw new IllegalArgumentException("the browser has no JSON for a " + type);
    };
  }

  private String named(String name) {
    Class<?> type = shapes.getDefinitionClass(name);
    return switch (shapes.getDefinitions().get(name)) {
      case Shape.Enumeration(List<String> values) ->
          "new Form.Choice(java.util.List.of(%s.values()), %s)"
              .formatted(type.getCanonicalName(), list(Lists.map(values, FormSource::literal)));
      case Shape.Union(List<Shape> cases) ->
          "new Form.Union(" + list(Lists.map(cases, each -> form(each, type))) + ")";
      case Shape.Struct struct -> struct(struct, type);
      case null, default -> throw new IllegalStateException(name + " has no definition");
    };
  }

  private String struct(Shape.Struct struct, Class<?> type) {
    String record = type.getCanonicalName();
    RecordComponent[] components = type.getRecordComponents();
    var fields = new ArrayList<String>();
    var arguments = new ArrayList<String>();
    struct
        .fields()
        .forEach((name, shape) -> {
          RecordComponent component = components[fields.size()];
          arguments.add(
              "(%s) values.get(%d)"
                  .formatted(component.getType().getCanonicalName(), fields.size()));
          fields.add(
              "\nnew Struct.Field(%s, it -> ((%s) it).%s(), %s)"
                  .formatted(literal(name), record, name, form(shape, component.getGenericType())));
        });
    return "new Struct(%s.class, java.util.Optional.ofNullable(%s), values -> new %s(%s), %s)"
        .formatted(
            record,
            struct.tag().map(FormSource::literal).orElse("null"),
            record,
            String.join(", ", arguments),
            list(fields));
  }

  private static Type content(Type container) {
    return ((ParameterizedType) container).getActualTypeArguments()[0];
  }

  private static Type erased(Type type) {
    return type instanceof ParameterizedType generic ? generic.getRawType() : type;
  }

  private static String list(List<String> elements) {
    return "java.util.List.of(" + String.join(", ", elements) + ")";
  }

  private static String literal(String text) {
    return JsonCodec.of(String.class).write(text).json();
  }
}
