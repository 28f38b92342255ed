package umpire.testkit.simulate.check;

/** A property that must hold in every simulated match. */
public enum Invariant {
  SECRECY("a secret leaked"),
  EXACTLY_ONCE("a command was not applied exactly once"),
  DURABILITY("a message does not match the stored state"),
  ITEM_CONSERVATION("items were duplicated or lost"),
  DETERMINISM("the replay diverged"),
  DEPLOY_SAFETY("a restart or a deploy changed a match"),
  FAIR_TIME("a player lost time"),
  KICK_ENFORCEMENT("a kicked player kept access"),
  CORRECT_RESULT("a stored result is wrong"),
  PROGRESS("the match stalled"),
  NO_RULES_ERROR("the rules failed"),
  NO_ENGINE_ERROR("the room failed");

  private final String violationSummary;

  Invariant(String violationSummary) {
    this.violationSummary = violationSummary;
  }

  /** Returns the text for the first line of a failure message. */
  public String getViolationSummary() {
    return violationSummary;
  }
}
