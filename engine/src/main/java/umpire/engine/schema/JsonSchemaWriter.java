package umpire.engine.schema;

import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import umpire.api.Lists;

/**
 * Writes types as JSON Schema into the {@code components.schemas} of an OpenAPI document.
 *
 * @param prefix is prepended to each name, to distinguish different types with the same name
 */
public record JsonSchemaWriter(ObjectNode components, String prefix) {
  public static ObjectNode createReference(String name) {
    return JsonNodeFactory.instance.objectNode().put("$ref", "#/components/schemas/" + name);
  }

  /** Declares each definition of {@code schema}, and returns the schema of its root. */
  public ObjectNode addSchema(TypeSchema schema) {
    schema
        .getDefinitions()
        .forEach((name, shape) -> components.set(prefix + name, writeShape(shape)));
    return writeShape(schema.getRoot());
  }

  private ObjectNode writeShape(Shape shape) {
    return switch (shape) {
      case Shape.Scalar scalar ->
          switch (scalar) {
            case STRING -> createTypeNode("string");
            case BOOLEAN -> createTypeNode("boolean");
            case INTEGER -> createTypeNode("integer");
            case NUMBER -> createTypeNode("number");
            case ANY -> components.objectNode();
          };
      case Shape.OptionalValue(Shape value) ->
          writeAlternatives("anyOf", List.of(writeShape(value), createTypeNode("null")));
      case Shape.Array(Shape element) -> createTypeNode("array").set("items", writeShape(element));
      case Shape.Dictionary(Shape value) ->
          createTypeNode("object").set("additionalProperties", writeShape(value));
      case Shape.Reference(String name) -> createReference(prefix + name);
      case Shape.Enumeration(List<String> values) -> writeEnum(values);
      case Shape.Union(List<Shape> cases) ->
          writeAlternatives("oneOf", Lists.map(cases, this::writeShape));
      case Shape.Struct struct -> writeObject(struct);
    };
  }

  private ObjectNode writeObject(Shape.Struct struct) {
    ObjectNode object = createTypeNode("object");
    ObjectNode properties = object.putObject("properties");
    ArrayNode required = object.putArray("required");
    struct
        .tag()
        .ifPresent(tag -> {
          properties.set("type", createTypeNode("string").put("const", tag));
          required.add("type");
        });
    for (var field : struct.fields().entrySet()) {
      properties.set(field.getKey(), writeShape(field.getValue()));
      if (!(field.getValue() instanceof Shape.OptionalValue)) {
        required.add(field.getKey());
      }
    }
    return object;
  }

  private ObjectNode writeEnum(List<String> values) {
    ObjectNode node = createTypeNode("string");
    values.forEach(node.putArray("enum")::add);
    return node;
  }

  private ObjectNode writeAlternatives(String keyword, List<ObjectNode> schemas) {
    return components.objectNode().set(keyword, components.arrayNode().addAll(schemas));
  }

  private ObjectNode createTypeNode(String name) {
    return components.objectNode().put("type", name);
  }
}
