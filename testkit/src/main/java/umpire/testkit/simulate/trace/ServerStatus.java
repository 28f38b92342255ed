package umpire.testkit.simulate.trace;

/**
 * The effect of the injected faults on the server, when it sent a message or stored a write.
 *
 * @param playableMs the total time in which a match clock was allowed to run
 * @param mayBeUnavailable whether a store fault or a shutdown allows an {@code UNAVAILABLE} reply
 * @param delayed whether a slow commit or a stall has just ended, so a frame may show an earlier
 *     time
 * @param rulesMissing whether the installed games cannot continue the running matches
 * @param awaitingPlayers whether no player has sent a request since the last process stopped
 */
public record ServerStatus(
    long playableMs,
    boolean mayBeUnavailable,
    boolean delayed,
    boolean rulesMissing,
    boolean awaitingPlayers) {}
