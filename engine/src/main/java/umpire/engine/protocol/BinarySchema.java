package umpire.engine.protocol;

import java.util.List;
import java.util.Optional;

/**
 * The message that describes the deltas in a socket's binary frames. Types refer to each other by
 * their index in {@code types}.
 *
 * @param type always {@code schema}
 * @param room the type of a frame's room part
 * @param view the type of the game's view
 */
public record BinarySchema(String type, List<SchemaType> types, int room, int view) {
  /** One type of a schema. */
  public sealed interface SchemaType {}

  /** {@code name} is string, boolean, integer, number or any. */
  public record ScalarSchema(String name) implements SchemaType {
    static final String TYPE = "scalar";
  }

  public record EnumSchema(List<String> values) implements SchemaType {
    static final String TYPE = "enum";
  }

  public record OptionalSchema(int value) implements SchemaType {
    static final String TYPE = "optional";
  }

  public record ListSchema(int element) implements SchemaType {
    static final String TYPE = "list";
  }

  public record MapSchema(int value) implements SchemaType {
    static final String TYPE = "map";
  }

  /** {@code fields} has the type of each of {@code names}. */
  public record RecordSchema(Optional<String> tag, List<String> names, List<Integer> fields)
      implements SchemaType {
    static final String TYPE = "record";
  }

  public record UnionSchema(List<Integer> cases) implements SchemaType {
    static final String TYPE = "union";
  }
}
