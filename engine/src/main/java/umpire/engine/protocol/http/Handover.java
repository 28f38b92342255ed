package umpire.engine.protocol.http;

/** A single-use secret that moves a guest to another device. */
public record Handover(String secret, long expiresInMs) {
  @Override
  public String toString() {
    return "Handover";
  }
}
