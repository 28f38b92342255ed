package umpire.solo;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;

/** Checks on a value that came from {@code JSON.parse}. */
final class Js {
  private Js() {}

  static boolean isAbsent(@Nullable JSObject json) {
    return json == null || JSObjects.isUndefined(json);
  }

  /** Throws {@link IllegalArgumentException} unless {@code typeof} gives this kind. */
  static JSObject of(String kind, @Nullable JSObject json) {
    if (json == null || !JSObjects.typeOf(json).equals(kind)) {
      throw new IllegalArgumentException("expected a JSON " + kind);
    }
    return json;
  }

  @SuppressWarnings("unchecked") // Each value of a JSON object is a JavaScript value.
  static JSMapLike<JSObject> fields(@Nullable JSObject json) {
    return (JSMapLike<JSObject>) of("object", json);
  }
}
