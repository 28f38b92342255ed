package umpire.engine.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that does not fit its type. Each enclosing value adds to the path as this propagates. */
final class JsonMismatch extends RuntimeException {
  private final String problem;
  private final @Nullable String constructorMessage;
  private String path = "";

  /** The path without indexes and map keys, which may be secrets. */
  private String redactedPath = "";

  JsonMismatch(String problem) {
    this(problem, null);
  }

  private JsonMismatch(String problem, @Nullable String constructorMessage) {
    super(null, null, false, false);
    this.problem = problem;
    this.constructorMessage = constructorMessage;
  }

  private static JsonMismatch ofAllowedValues(List<String> names) {
    return new JsonMismatch("must be one of: " + String.join(", ", names));
  }

  /**
   * As {@link #ofAllowedValues(List)}. An error in a file also quotes {@code actual}, unless that
   * is not text.
   */
  static JsonMismatch ofAllowedValues(
      List<String> names, @Nullable String actual, JsonSource source) {
    return source == JsonSource.FILE && actual != null
        ? new JsonMismatch("is \"" + actual + "\", but must be one of: " + String.join(", ", names))
        : ofAllowedValues(names);
  }

  /** Only an {@link IllegalArgumentException}'s message is meant for the sender. */
  static JsonMismatch ofConstructor(Throwable failure, JsonSource source) {
    if (source == JsonSource.STORE) {
      return new JsonMismatch("is rejected by its constructor");
    }
    return new JsonMismatch(
        "is not valid",
        failure instanceof IllegalArgumentException ? String.valueOf(failure.getMessage()) : null);
  }

  JsonMismatch inField(String name) {
    return prependSegment("." + name, "." + name);
  }

  JsonMismatch atIndex(int index) {
    return prependSegment("[" + index + "]", "[]");
  }

  JsonMismatch atKey(String key) {
    return prependSegment("." + key, "[]");
  }

  /** Returns the error for the value called {@code root}, which is empty for a whole message. */
  String formatMessage(String root, JsonSource source) {
    String field = root + (source == JsonSource.STORE ? redactedPath : path);
    if (field.startsWith(".")) {
      field = field.substring(1);
    }
    if (constructorMessage != null) {
      return field.isEmpty() ? constructorMessage : field + ": " + constructorMessage;
    }
    String subject = source == JsonSource.FILE ? "it" : "the message";
    return (field.isEmpty() ? subject : field) + " " + problem;
  }

  private JsonMismatch prependSegment(String segment, String redactedSegment) {
    path = segment + path;
    redactedPath = redactedSegment + redactedPath;
    return this;
  }
}
