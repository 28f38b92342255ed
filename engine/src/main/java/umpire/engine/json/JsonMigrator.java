package umpire.engine.json;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import umpire.api.Migration;
import umpire.api.Require;
import umpire.api.Secret;

/** Rewrites stored JSON into the current form of its type, by a migration's changes. */
public final class JsonMigrator {
  /** A mapper is slow to create, and is needed only when a value is migrated. */
  private static final class Trees {
    static final JsonMapper MAPPER = new JsonMapper();
  }

  private final Map<Class<?>, List<Migration.Change>> changesByType;

  /**
   * Throws {@link IllegalArgumentException} if one of {@code changes} adds a field that does not
   * fit its record.
   */
  public JsonMigrator(List<Migration.Change> changes) {
    changesByType = changes.stream().collect(Collectors.groupingBy(Migration.Change::type));
    for (Migration.Change change : changes) {
      if (change instanceof Migration.AddField addition) {
        encodeAddedValue(addition);
      }
    }
  }

  /**
   * Returns {@code stored} as {@code codec} reads it. Throws {@link InvalidJsonException} if a
   * conversion cannot read its input.
   */
  public RawJson migrateJson(RawJson stored, JsonCodec<?> codec) {
    if (changesByType.isEmpty()) {
      return stored;
    }
    JsonNode tree = Trees.MAPPER.readTree(stored.getBytes());
    return new RawJson(Trees.MAPPER.writeValueAsBytes(migrateNode(tree, codec.getGenericType())));
  }

  private JsonNode migrateNode(JsonNode node, JavaType type) {
    return node.isNull()
        ? node
        : migrateNode(node, type, changesByType.getOrDefault(type.getRawClass(), List.of()));
  }

  /** {@code changes} are those of {@code type} that have not yet been applied to {@code node}. */
  private JsonNode migrateNode(JsonNode node, JavaType type, List<Migration.Change> changes) {
    // The last conversion produces the current form, so the other changes describe its input.
    for (Migration.Change change : changes.reversed()) {
      if (change instanceof Migration.Convert<?, ?> conversion) {
        return convertNode(
            node, conversion, changes.stream().filter(other -> !other.equals(change)).toList());
      }
    }
    if (type.hasRawClass(Optional.class)) {
      return migrateNode(node, type.containedType(0));
    }
    if (node instanceof ArrayNode array && type.isCollectionLikeType()) {
      for (int index = 0; index < array.size(); index++) {
        array.set(index, migrateNode(array.get(index), type.getContentType()));
      }
    } else if (node instanceof ObjectNode object) {
      changes.forEach(change -> applyFieldChange(object, change));
      return migrateObject(object, type);
    }
    return node;
  }

  private JsonNode migrateObject(ObjectNode object, JavaType type) {
    if (type.isMapLikeType()) {
      List.copyOf(object.propertyNames())
          .forEach(key -> migrateField(object, key, type.getContentType()));
    } else if (type.hasRawClass(Secret.class)) {
      migrateField(object, "value", type.containedType(0));
    } else if (type.isRecordType()) {
      for (RecordComponent component : type.getRawClass().getRecordComponents()) {
        migrateField(
            object,
            component.getName(),
            ValueTypeBuilder.TYPE_FACTORY.resolveMemberType(
                component.getGenericType(), type.getBindings()));
      }
    } else if (type.getRawClass().isSealed()) {
      String tag = object.path(JsonNames.TAG_FIELD).asString("");
      for (Class<?> subtype : JsonNames.listSubtypes(type.getRawClass())) {
        if (JsonNames.getTypeTag(subtype).equals(tag)) {
          return migrateNode(
              object, ValueTypeBuilder.TYPE_FACTORY.constructSpecializedType(type, subtype));
        }
      }
    }
    return object;
  }

  private void migrateField(ObjectNode object, String name, JavaType type) {
    if (object.has(name)) {
      object.set(name, migrateNode(object.get(name), type));
    }
  }

  private <A, B> JsonNode convertNode(
      JsonNode node, Migration.Convert<A, B> conversion, List<Migration.Change> otherChanges) {
    JsonCodec<A> storedCodec = JsonCodec.of(conversion.storedType());
    JsonNode input =
        conversion.storedType().equals(conversion.type())
            ? migrateNode(node, storedCodec.getGenericType(), otherChanges)
            : migrateNode(node, storedCodec.getGenericType());
    A stored =
        storedCodec.readStored(
            conversion.storedType().getSimpleName(), new RawJson(input.toString()));
    return Trees.MAPPER.readTree(
        JsonCodec.of(conversion.type()).writeBytes(conversion.converter().apply(stored)));
  }

  private static void applyFieldChange(ObjectNode object, Migration.Change change) {
    if (change instanceof Migration.AddField addition && !object.has(addition.name())) {
      object.set(addition.name(), Trees.MAPPER.readTree(encodeAddedValue(addition)));
    } else if (change instanceof Migration.RenameField(_, String storedName, String name)
        && object.has(storedName)) {
      object.set(name, object.remove(storedName));
    } else if (change instanceof Migration.RemoveField(_, String storedName)) {
      object.remove(storedName);
    }
  }

  private static byte[] encodeAddedValue(Migration.AddField addition) {
    String field = addition.type().getSimpleName() + "." + addition.name();
    JsonCodec<Object> codec =
        Stream.of(addition.type().getRecordComponents())
            .filter(component -> component.getName().equals(addition.name()))
            .map(component -> JsonCodec.ofGenericType(component.getGenericType()))
            .findFirst()
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "a migration adds " + field + ", which is not a component"));
    String problem = "a migration adds " + field + " with a value that is not of its type";
    try {
      byte[] json = codec.writeBytes(addition.value());
      Object stored = codec.read(json);
      // An int literal may stand for a long or a double.
      Require.that(
          (addition.value() instanceof Integer literal && stored instanceof Number number)
              ? number.doubleValue() == literal.doubleValue()
              : stored.equals(addition.value()),
          problem);
      return json;
    } catch (ClassCastException
        | IndexOutOfBoundsException
        | IllegalStateException
        | InvalidJsonException e) {
      throw new IllegalArgumentException(problem, e);
    }
  }
}
