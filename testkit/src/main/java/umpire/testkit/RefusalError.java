package umpire.testkit;

/** The room refused a command that a test expected it to accept. */
final class RefusalError extends AssertionError {
  private final String code;

  RefusalError(Player<?, ?> player, String code) {
    super(player + " was refused: " + code);
    this.code = code;
  }

  String getCode() {
    return code;
  }
}
