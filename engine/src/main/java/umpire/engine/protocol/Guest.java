package umpire.engine.protocol;

/** A player, authenticated by a token that only they hold. */
public record Guest(String id, String name) {
  /** The name of a guest who has erased theirs. */
  public static final String ERASED_NAME = "Anonymous";
}
