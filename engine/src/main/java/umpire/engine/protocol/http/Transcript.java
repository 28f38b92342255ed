package umpire.engine.protocol.http;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.api.Require;
import umpire.engine.json.RawJson;

/**
 * All inputs of a finished match, including its secrets. Replaying them reproduces {@code outcome}.
 *
 * @param seats the number of seats that were occupied at the start
 * @param number the index of the match in its room, from 1
 * @param version the version under which the match started
 * @param upgrades present if the match continued under other code or data
 * @param hash the hash of all other components, which players received when the match ended
 */
public record Transcript(
    String id,
    String game,
    int version,
    String commitment,
    String seed,
    RawJson options,
    int seats,
    int number,
    boolean rated,
    List<Timed> events,
    Optional<List<Upgrade>> upgrades,
    Outcome outcome,
    Optional<String> hash) {
  /**
   * From the event at index {@code eventIndex} on, the match had this {@code version}, and code
   * with this {@code fingerprint}.
   */
  public record Upgrade(int eventIndex, int version, String fingerprint) {
    public Upgrade {
      Require.that(
          fingerprint.length() == 16 && fingerprint.chars().allMatch(HexFormat::isHexDigit),
          "fingerprint must be 16 hex digits");
    }
  }

  /** An event, at the match time {@code at}. */
  public record Timed(long at, Event<RawJson> event) {}
}
