package umpire.solo;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;
import umpire.api.Require;
import umpire.engine.json.RawJson;

/** The forms of the engine's scalars. {@code INTEGER} is a {@code long}, exact up to 2⁵³. */
enum Scalar implements Form {
  STRING,
  BOOLEAN,
  INT,
  INTEGER,
  NUMBER,
  ANY;

  @Override
  public JSObject encode(Object value) {
    return switch (this) {
      case STRING -> JSString.valueOf((String) value);
      case BOOLEAN -> JSBoolean.valueOf((Boolean) value);
      case INT, INTEGER, NUMBER -> JSNumber.valueOf(((Number) value).doubleValue());
      case ANY -> JSON.parse(((RawJson) value).json());
    };
  }

  @Override
  public Object decode(@Nullable JSObject json) {
    return switch (this) {
      case STRING -> ((JSString) Js.of("string", json)).stringValue();
      case BOOLEAN -> ((JSBoolean) Js.of("boolean", json)).booleanValue();
      case INT -> (int) whole(json, Integer.MAX_VALUE);
      case INTEGER -> (long) whole(json, 0x1p53);
      case NUMBER -> number(json);
      case ANY -> {
        Require.that(!Js.isAbsent(json), "expected a value");
        yield new RawJson(JSON.stringify(json));
      }
    };
  }

  private static double number(@Nullable JSObject json) {
    return ((JSNumber) Js.of("number", json)).doubleValue();
  }

  private static double whole(@Nullable JSObject json, double largest) {
    double number = number(json);
    Require.that(number % 1 == 0 && Math.abs(number) <= largest, "expected a whole number");
    return number;
  }
}
