package umpire.engine.json;

/** JSON does not match the expected type. The message names the field, and no Java type. */
public final class InvalidJsonException extends RuntimeException {
  public InvalidJsonException(String field, String problem) {
    this((field.isEmpty() ? "the message" : field) + " " + problem);
  }

  InvalidJsonException(String message) {
    super(message, null, false, false);
  }
}
