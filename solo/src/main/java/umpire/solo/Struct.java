package umpire.solo;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import umpire.api.Lists;

/**
 * The form of a record.
 *
 * @param tag present if it belongs to a sealed interface
 * @param constructor takes a value for each field
 */
record Struct(
    Class<?> type,
    Optional<String> tag,
    Function<List<Object>, Object> constructor,
    List<Field> fields)
    implements Form {
  static final String TAG = "type";

  record Field(String name, Function<Object, Object> accessor, Form form) {}

  @Override
  public JSObject encode(Object value) {
    JSMapLike<JSObject> object = JSObjects.create();
    if (tag.isPresent()) {
      object.set(TAG, JSString.valueOf(tag.get()));
    }
    for (Field field : fields) {
      JSObject json = field.form.encode(field.accessor.apply(value));
      if (json != null) {
        object.set(field.name, json);
      }
    }
    return object;
  }

  @Override
  public Object decode(@Nullable JSObject json) {
    return constructor.apply(
        Lists.map(fields, field -> field.form.decode(Js.fields(json).get(field.name))));
  }
}
