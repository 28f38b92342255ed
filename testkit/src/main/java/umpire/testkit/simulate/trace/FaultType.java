package umpire.testkit.simulate.trace;

/**
 * The kinds of injected fault that a trace counts. A store fault counts once for each period,
 * however many commits it affects.
 */
public enum FaultType {
  BURST("bursts of commands"),
  CONCURRENT_MOVE("concurrent moves"),
  CRASH("crashes"),
  DEPLOY("deploys"),
  DROPPED_CONNECTION("dropped connections"),
  DUPLICATE_COMMAND("duplicate commands"),
  KICK("kicks"),
  LATE_RECONNECT("restarts with late reconnects"),
  LOST_REPLY("lost replies"),
  MID_MATCH_DEPARTURE("mid-match departures"),
  MOVE_AT_DEADLINE("moves at the deadline"),
  RANDOM_MOVE("random moves"),
  RATED_ROOM("rated rooms"),
  REMATCH("rematches"),
  ROOM_CHANGE("room changes"),
  SLEEP("sleeps between matches"),
  SLOW_COMMIT("slow commits"),
  STALE_MOVE("moves for an earlier match"),
  STALL("stalls"),
  STORE_OUTAGE("store outages"),
  SUSPENSION("suspensions"),
  UNKNOWN_COMMIT_RESULT("commits with an unknown result");

  private final String label;

  FaultType(String label) {
    this.label = label;
  }

  /** Returns the plural name under which a report lists the count. */
  String getLabel() {
    return label;
  }
}
