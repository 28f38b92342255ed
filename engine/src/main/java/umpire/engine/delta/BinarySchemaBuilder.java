package umpire.engine.delta;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.BinarySchema;
import umpire.engine.protocol.BinarySchema.SchemaType;
import umpire.engine.protocol.RoomPart;
import umpire.engine.value.EnumType;
import umpire.engine.value.RecordField;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/** Lists the types that a client needs to decode the deltas of one game. */
public final class BinarySchemaBuilder {
  public static final ValueType ROOM_TYPE = JsonCodec.of(RoomPart.class).getValueType();

  private static final JsonCodec<BinarySchema> CODEC = JsonCodec.of(BinarySchema.class);

  private final List<ValueType> types = new ArrayList<>();
  private final Map<ValueType, Integer> indexesByType = new HashMap<>();

  private BinarySchemaBuilder() {}

  /** Returns the schema message for a game whose views have {@code viewType}. */
  public static RawJson encodeSchema(ValueType viewType) {
    var builder = new BinarySchemaBuilder();
    int roomIndex = builder.getIndex(ROOM_TYPE);
    int viewIndex = builder.getIndex(viewType);
    var described = new ArrayList<SchemaType>();
    // Describing a type adds the types that it refers to.
    while (described.size() < builder.types.size()) {
      described.add(builder.describeType(builder.types.get(described.size())));
    }
    return CODEC.write(new BinarySchema("schema", described, roomIndex, viewIndex));
  }

  private int getIndex(ValueType type) {
    if (indexesByType.putIfAbsent(type, types.size()) == null) {
      types.add(type);
    }
    return requireNonNull(indexesByType.get(type));
  }

  private SchemaType describeType(ValueType type) {
    return switch (type) {
      case ValueType.Scalar scalar -> new BinarySchema.ScalarSchema(scalar.getJsonKind());
      case EnumType enumType -> new BinarySchema.EnumSchema(enumType.getNames());
      case ValueType.OptionalType optional ->
          new BinarySchema.OptionalSchema(getIndex(optional.value()));
      case ValueType.ListType list -> new BinarySchema.ListSchema(getIndex(list.element()));
      case ValueType.MapType map -> new BinarySchema.MapSchema(getIndex(map.value()));
      case RecordType record ->
          new BinarySchema.RecordSchema(
              record.getTag(),
              Lists.map(record.listFields(), RecordField::getName),
              Lists.map(record.listFields(), field -> getIndex(field.getType())));
      case UnionType union ->
          new BinarySchema.UnionSchema(Lists.map(union.listCases(), this::getIndex));
    };
  }
}
