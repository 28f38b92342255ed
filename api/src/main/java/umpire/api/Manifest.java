package umpire.api;

import java.util.Optional;

/**
 * What the engine must know of a game besides its rules. Begin with {@link #fixed} or {@link
 * #open}.
 *
 * @param id lower-case words joined by dashes, used in URLs and in storage
 * @param version raise it when stored states no longer fit the rules, or running matches should
 *     keep their rules. A match continues under its own version if that is installed, else through
 *     {@link Game#migrations}, and is otherwise suspended
 * @param disclosed whether anyone may have a finished match's seed and events, and so every secret
 * @param signals whether seated players may send each other unread, unstored signals
 */
public record Manifest(
    String id,
    String name,
    int version,
    Seating seating,
    int minSeats,
    int maxSeats,
    Absence absence,
    boolean disclosed,
    boolean signals,
    Optional<World> world) {

  public Manifest {
    Require.that(isId(id), "a game's id is lower-case words joined by dashes, not " + id);
    Require.between("maxSeats", maxSeats, 1, 1000);
    Require.between("minSeats", minSeats, 1, maxSeats);
    Require.that(world.isEmpty() || seating == Seating.OPEN, "a world needs open seating");
    Require.that(world.isEmpty() || !disclosed, "a world keeps no transcript to disclose");
  }

  /** A regular expression would bring its whole engine into the rules' script for browsers. */
  private static boolean isId(String id) {
    return !("-" + id + "-").contains("--")
        && id.chars().allMatch(c -> c == '-' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'));
  }

  /** A game whose players gather in a lobby and start together. */
  public static Manifest fixed(String id, String name, int minSeats, int maxSeats) {
    return new Manifest(
        id,
        name,
        1,
        Seating.FIXED,
        minSeats,
        maxSeats,
        new Absence.Ignored(),
        false,
        false,
        Optional.empty());
  }

  /** A game that starts at once, and that players join and leave while it runs. */
  public static Manifest open(String id, String name, int maxSeats) {
    return new Manifest(
        id,
        name,
        1,
        Seating.OPEN,
        1,
        maxSeats,
        new Absence.Ignored(),
        false,
        false,
        Optional.empty());
  }

  public Manifest withVersion(int version) {
    return new Manifest(
        id, name, version, seating, minSeats, maxSeats, absence, disclosed, signals, world);
  }

  public Manifest withAbsence(Absence absence) {
    return new Manifest(
        id, name, version, seating, minSeats, maxSeats, absence, disclosed, signals, world);
  }

  public Manifest withDisclosure() {
    return new Manifest(
        id, name, version, seating, minSeats, maxSeats, absence, true, signals, world);
  }

  public Manifest withSignals() {
    return new Manifest(
        id, name, version, seating, minSeats, maxSeats, absence, disclosed, true, world);
  }

  public Manifest withWorld(World world) {
    return new Manifest(
        id,
        name,
        version,
        seating,
        minSeats,
        maxSeats,
        absence,
        disclosed,
        signals,
        Optional.of(world));
  }
}
