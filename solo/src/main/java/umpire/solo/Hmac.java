package umpire.solo;

/** Stands in for the engine's class of this name, since TeaVM has no {@code javax.crypto}. */
final class Hmac {
  private Hmac() {}

  static byte[] sign(String hexKey, String message) {
    return Site.sign(hexKey, message);
  }
}
