package umpire.engine.protocol.http;

/** A new guest. The server stores only the hash of {@code token}, so it cannot return it again. */
public record Welcome(String id, String name, String token) {
  @Override
  public String toString() {
    return "Welcome " + id;
  }
}
