package umpire.engine.protocol.http;

import umpire.engine.protocol.TextSanitizer;

/** A request to create a guest. */
public record NewGuest(String name) {
  public static final int MAX_NAME_LENGTH = 24;

  public NewGuest {
    name = TextSanitizer.sanitize("name", name, MAX_NAME_LENGTH);
  }
}
