package umpire.api;

/** Checks for the constructors of options and moves. A failure's message goes to the sender. */
public final class Require {
  private Require() {}

  public static void that(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  /** Both ends are allowed. */
  public static void between(String field, long value, long low, long high) {
    if (value < low || value > high) {
      throw new IllegalArgumentException(
          field + " must be from " + low + " to " + high + ", not " + value);
    }
  }
}
