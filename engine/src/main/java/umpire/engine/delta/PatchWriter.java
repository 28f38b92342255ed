package umpire.engine.delta;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.delta.Delta.Edit;
import umpire.engine.delta.Delta.Operation;
import umpire.engine.json.ByteOutput;
import umpire.engine.json.JsonWriter;
import umpire.engine.json.RawJson;
import umpire.engine.value.RecordType;
import umpire.engine.value.UnionType;
import umpire.engine.value.ValueType;

/**
 * Encodes a {@link Delta} as an RFC 6902 patch of {@code add}, {@code remove} and {@code replace}.
 */
public final class PatchWriter {
  private static final byte[] ADD = createPrefix("add");
  private static final byte[] REMOVE = createPrefix("remove");
  private static final byte[] REPLACE = createPrefix("replace");
  private static final byte[] VALUE_PREFIX = ",\"value\":".getBytes(UTF_8);

  private final ByteOutput out;
  private final JsonWriter jsonWriter;
  private final StringBuilder path = new StringBuilder();

  private PatchWriter(ByteOutput out, JsonWriter jsonWriter) {
    this.out = out;
    this.jsonWriter = jsonWriter;
  }

  /** Returns the patch for {@code delta}, which is empty if nothing has changed. */
  public static RawJson encodePatch(Optional<Delta> delta, JsonWriter jsonWriter) {
    try (ByteOutput out = ByteOutput.open()) {
      delta.ifPresent(new PatchWriter(out, jsonWriter)::writeChange);
      JsonWriter.closeContainer(out, 0, '[', ']');
      return new RawJson(out.toByteArray());
    }
  }

  /** Writes the operations for a value that exists at the current path. */
  private void writeChange(Delta delta) {
    if (delta.before == null || delta.edits.isEmpty()) {
      writeOperation(REPLACE, delta);
    } else if (delta.type instanceof ValueType.OptionalType || delta.type instanceof UnionType) {
      writeChange(delta.edits.getFirst().getDelta());
    } else {
      int pathLength = path.length();
      for (Edit edit : delta.edits) {
        if (edit.operation() != Operation.REORDER) {
          writeEdit(delta.type, edit);
          path.setLength(pathLength);
        }
      }
    }
  }

  private void writeEdit(ValueType parentType, Edit edit) {
    Operation operation = edit.operation();
    path.append('/');
    switch (parentType) {
      case RecordType record -> {
        path.append(record.getField(edit.index()).getName());
        operation = classifyFieldChange(edit.getDelta());
      }
      case ValueType.MapType map ->
          path.append(
              map.formatKey(requireNonNull(edit.key())).replace("~", "~0").replace("/", "~1"));
      default -> path.append(edit.index());
    }
    switch (operation) {
      case DROP -> writeOperation(REMOVE, null);
      case INSERT -> writeOperation(ADD, edit.getDelta());
      default -> writeChange(edit.getDelta());
    }
  }

  /** An empty optional field is absent from its object. */
  private static Operation classifyFieldChange(Delta delta) {
    if (!(delta.type instanceof ValueType.OptionalType)) {
      return Operation.CHANGE;
    } else if (delta.edits.isEmpty()) {
      return Operation.DROP;
    }
    return delta.edits.getFirst().getDelta().before == null ? Operation.INSERT : Operation.CHANGE;
  }

  private void writeOperation(byte[] prefix, @Nullable Delta value) {
    out.writeBytes(prefix);
    JsonWriter.writeString(out, path.toString());
    if (value != null) {
      out.writeBytes(VALUE_PREFIX);
      jsonWriter.writeValue(out, value.type, value.after);
    }
    out.writeByte('}');
  }

  private static byte[] createPrefix(String operation) {
    return (",{\"op\":\"" + operation + "\",\"path\":").getBytes(UTF_8);
  }
}
