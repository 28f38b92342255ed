package umpire.engine.journal;

import java.util.Optional;
import umpire.engine.match.GameDefinition;

/**
 * The rules under which a match is played. The component names are part of the stored format.
 *
 * @param fingerprint identifies the game's code
 * @param disclosed whether all rules of the match so far have allowed its transcript to be
 *     published
 */
public record RulesStamp(int version, String fingerprint, boolean disclosed) {
  /**
   * Returns the stamp of a match that moves to {@code game} from {@code previous} rules, if they
   * are known.
   */
  public static RulesStamp of(GameDefinition game, Optional<RulesStamp> previous) {
    return new RulesStamp(
        game.getManifest().version(),
        game.getFingerprint(),
        game.getManifest().disclosed() && previous.map(RulesStamp::disclosed).orElse(true));
  }
}
