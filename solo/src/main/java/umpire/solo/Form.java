package umpire.solo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;
import umpire.api.Require;
import umpire.engine.json.RawJson;
import umpire.engine.json.ValueFormat;

/**
 * A type's JSON in the browser, by way of JavaScript's values. The build puts each type's form
 * together from these parts. JSON of the wrong shape is an {@link IllegalArgumentException}.
 */
public interface Form extends ValueFormat<Object> {
  @Nullable JSObject encode(Object value);

  Object decode(@Nullable JSObject json);

  @Override
  default RawJson write(Object value) {
    return new RawJson(JSON.stringify(encode(value)));
  }

  @Override
  default Object read(RawJson raw) {
    return decode(JSON.parse(raw.json()));
  }

  /** An {@code Optional}. */
  record Maybe(Form content) implements Form {
    @Override
    public @Nullable JSObject encode(Object value) {
      Optional<?> maybe = (Optional<?>) value;
      return maybe.isPresent() ? content.encode(maybe.get()) : null;
    }

    @Override
    public Object decode(@Nullable JSObject json) {
      return Js.isAbsent(json) ? Optional.empty() : Optional.of(content.decode(json));
    }
  }

  /** A {@code List}. */
  record Array(Form element) implements Form {
    @Override
    public JSObject encode(Object value) {
      var array = new JSArray<JSObject>();
      for (Object each : (List<?>) value) {
        array.push(element.encode(each));
      }
      return array;
    }

    @Override
    public Object decode(@Nullable JSObject json) {
      Require.that(JSArray.isArray(json), "expected an array");
      @SuppressWarnings("unchecked") // Each element is a JavaScript value.
      var array = (JSArray<JSObject>) Js.of("object", json);
      var list = new ArrayList<Object>();
      for (int i = 0; i < array.getLength(); i++) {
        list.add(element.decode(array.get(i)));
      }
      return List.copyOf(list);
    }
  }

  /** An enum, and the name of each of its constants. */
  record Choice(List<?> constants, List<String> names) implements Form {
    @Override
    public JSObject encode(Object value) {
      return JSString.valueOf(names.get(constants.indexOf(value)));
    }

    @Override
    public Object decode(@Nullable JSObject json) {
      int index = names.indexOf((String) Scalar.STRING.decode(json));
      Require.that(index >= 0, "expected one of " + names);
      return constants.get(index);
    }
  }

  /** A sealed interface. */
  record Union(List<Struct> cases) implements Form {
    @Override
    public JSObject encode(Object value) {
      return first(each -> each.type().isInstance(value)).encode(value);
    }

    @Override
    public Object decode(@Nullable JSObject json) {
      Optional<Object> tag = Optional.of(Scalar.STRING.decode(Js.fields(json).get(Struct.TAG)));
      return first(each -> each.tag().equals(tag)).decode(json);
    }

    private Struct first(Predicate<Struct> wanted) {
      return cases.stream()
          .filter(wanted)
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException("expected a known type"));
    }
  }
}
