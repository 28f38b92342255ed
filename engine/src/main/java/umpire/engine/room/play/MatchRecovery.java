package umpire.engine.room.play;

import java.util.List;
import java.util.Optional;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RulesStamp;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.replay.MatchRestorer;
import umpire.engine.replay.Suspension;
import umpire.engine.replay.SuspensionException;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;

/**
 * Decides how the unfinished match of a loaded room continues: as it is, upgraded, or not until
 * other code is installed.
 */
public final class MatchRecovery {
  private final RoomState state;
  private final GameCatalog catalog;
  private final MatchRunner matchRunner;
  private final EffectApplier effectApplier;

  public MatchRecovery(
      RoomState state, GameCatalog catalog, MatchRunner matchRunner, EffectApplier effectApplier) {
    this.state = state;
    this.catalog = catalog;
    this.matchRunner = matchRunner;
    this.effectApplier = effectApplier;
  }

  /** Restores the match, if any, with its clock at its last event, or else suspends it. */
  public Decision recoverMatch(LoadedRoom loaded) {
    if (state.getStatus() != RoomStatus.PLAYING) {
      return Decision.none();
    }
    try {
      return restoreMatch(loaded, state.findMatchVersion().orElseThrow());
    } catch (SuspensionException e) {
      return new Decision.Suspend(e);
    }
  }

  private Decision restoreMatch(LoadedRoom loaded, GameVersion storedVersion) {
    if (loaded
        .stored()
        .blockingCode()
        .filter(code -> code.equals(catalog.computeFingerprint()))
        .isPresent()) {
      throw new SuspensionException(
          new Suspension(
              storedVersion.game(),
              storedVersion.version(),
              Suspension.Cause.BLOCKED_CALL,
              "a call into its rules did not return"),
          null);
    }
    var restorer = new MatchRestorer(catalog, storedVersion);
    JournalEntry.MatchStarted start = state.findMatchStart().orElseThrow();
    Match stored = restorer.restoreMatch(start, loaded.entries());
    RawJson options = restorer.readOptions(state.getSettings().options());
    return new Decision.SetMatchTime(stored.getLastEventTime())
        .and(
            restorer.suspendOnError(
                Suspension.Cause.FAILED_UPGRADE,
                "it cannot continue under the installed rules",
                () -> resumeMatch(restorer.getGame(), stored, options)));
  }

  /**
   * An upgrade is stored only with the room's next change, so a room that was only read can be
   * rolled back. That of a match in format 1 is stored at once, since it has no other checkpoint.
   */
  private Decision resumeMatch(GameDefinition game, Match stored, RawJson storedOptions) {
    Match match = stored.resume(storedOptions);
    JournalEntry.Configured oldSettings = state.getSettings();
    var settings =
        new JournalEntry.Configured(
            oldSettings.game(), game.resumeOptions(storedOptions), oldSettings.locked());
    RulesStamp rules = RulesStamp.of(game, state.findRules());
    if (state.findRules().equals(Optional.of(rules))
        && settings.equals(oldSettings)
        && match.getDigest() == stored.getDigest()
        && match.getEffects().isEmpty()
        && match.getOutcome().isEmpty()) {
      return new Decision.SetMatch(match);
    }
    checkSeats(match);
    List<JournalEntry> entries =
        List.of(
            settings,
            new JournalEntry.MatchUpgraded(rules),
            new JournalEntry.MatchCheckpoint(match.createCheckpoint()));
    Decision upgrade =
        (state.findRules().isPresent()
                ? new Decision.AppendLazily(entries)
                : Decision.forEach(entries, Decision.Append::new))
            .and(new Decision.SetMatch(match))
            .and(effectApplier.applyEffects(match));
    return match
        .getOutcome()
        .map(outcome -> upgrade.then(() -> matchRunner.finishMatch(outcome)))
        .orElse(upgrade);
  }

  /** Fails now on what would otherwise end the match as soon as it continued. */
  private void checkSeats(Match match) {
    match.renderView(Optional.empty());
    state
        .getSeats()
        .getOccupants()
        .forEach((seat, occupant) -> {
          match.renderView(Optional.of(seat));
          if (occupant instanceof Occupant.Bot bot
              && match.getGame().findBotDelay(bot.level()).isEmpty()) {
            throw new RulesError("there is no bot " + bot.level());
          }
        });
  }
}
