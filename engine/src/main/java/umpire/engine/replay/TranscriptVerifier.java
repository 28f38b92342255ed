package umpire.engine.replay;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.api.Require;
import umpire.engine.json.RawJson;
import umpire.engine.match.Events;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.match.Seed;
import umpire.engine.match.StoredValueReader;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Transcript;

/**
 * Checks a transcript against its own hashes and against the rules. Each method throws {@link
 * IllegalArgumentException} with a message that names the mismatch.
 */
public final class TranscriptVerifier {
  private static final Pattern SEED_PATTERN = Pattern.compile("[0-9a-f]{64}");

  /**
   * The events between two upgrades, with their rules. The first segment has no {@code upgrade}.
   */
  private record Segment(
      Optional<Transcript.Upgrade> upgrade, GameDefinition game, List<Transcript.Timed> events) {}

  private TranscriptVerifier() {}

  /** Checks the commitment, the hash, and that the events lead to the outcome. */
  public static void verify(GameCatalog catalog, Transcript transcript) {
    GameDefinition game = requireGame(catalog, transcript.game(), transcript.version());
    Require.that(
        SEED_PATTERN.matcher(transcript.seed()).matches(), "the seed is not 64 hex digits");
    var seed = new Seed(transcript.seed());
    Require.that(
        seed.computeCommitment().equals(transcript.commitment()),
        "the seed is not the one that the commitment names");
    // Options and moves are encoded again, because a tool may have reordered their fields.
    var setup =
        new MatchSetup(
            transcript.id(),
            transcript.game(),
            transcript.version(),
            transcript.number(),
            parseField("the options", () -> game.parseOptions(Optional.of(transcript.options()))),
            seed,
            transcript.seats(),
            1,
            transcript.rated());
    List<Segment> segments = splitAtUpgrades(catalog, transcript);
    var hash = new TranscriptHash(setup);
    for (Segment segment : segments) {
      segment
          .upgrade()
          .ifPresent(upgrade -> hash.addUpgrade(upgrade.version(), upgrade.fingerprint()));
      for (Transcript.Timed timedEvent : segment.events()) {
        hash.addEvent(
            timedEvent.at(),
            parseField(
                "the event at " + timedEvent.at() + " ms",
                () ->
                    Events.toStoredEvent(
                        Events.mapMove(timedEvent.event(), segment.game()::parseMove))));
      }
    }
    Require.that(transcript.hash().isPresent(), "the transcript has no hash");
    Require.that(
        hash.computeFinalHash(transcript.outcome()).equals(transcript.hash().orElseThrow()),
        "the transcript has been changed: its contents don't give its hash");
    try {
      verifyOutcome(setup, segments, transcript);
    } catch (IllegalArgumentException e) {
      if (segments.size() == 1) {
        throw e;
      }
      throw new IllegalArgumentException(
          "the transcript matches its hash, but the match crossed an upgrade after "
              + segments.getFirst().events().size()
              + " events, and the installed rules do not reproduce all of it: "
              + e.getMessage(),
          e);
    }
  }

  private static List<Segment> splitAtUpgrades(GameCatalog catalog, Transcript transcript) {
    List<Transcript.Upgrade> upgrades = transcript.upgrades().orElse(List.of());
    List<Transcript.Timed> events = transcript.events();
    var segments = new ArrayList<Segment>();
    int startIndex = 0;
    for (int index = 0; index <= upgrades.size(); index++) {
      Optional<Transcript.Upgrade> upgrade =
          index == 0 ? Optional.empty() : Optional.of(upgrades.get(index - 1));
      int endIndex = index < upgrades.size() ? upgrades.get(index).eventIndex() : events.size();
      Require.between("an upgrade's eventIndex", endIndex, startIndex, events.size());
      int version = upgrade.map(Transcript.Upgrade::version).orElse(transcript.version());
      segments.add(
          new Segment(
              upgrade,
              requireGame(catalog, transcript.game(), version),
              events.subList(startIndex, endIndex)));
      startIndex = endIndex;
    }
    return segments;
  }

  /**
   * Checks that a room could have delivered {@code event} at the match time {@code at}, and applies
   * it.
   *
   * @throws RulesError if the rules fail on the event or refuse it
   */
  public static Match verifyEvent(Match match, long at, Event<RawJson> event) {
    long deadline = match.getDeadline().orElse(Long.MAX_VALUE);
    requireEventCondition(match.getOutcome().isEmpty(), match, "comes after the end");
    requireEventCondition(at >= match.getLastEventTime(), match, "is earlier than the one before");
    if (event instanceof Event.TimeUp) {
      requireEventCondition(at == match.getTimeoutTime(), match, "is a timeout at no deadline");
    } else if (event instanceof Event.Moved) {
      requireEventCondition(at < deadline, match, "is a move that came after its deadline");
    }
    return match.replayEvent(event, at);
  }

  private static void verifyOutcome(
      MatchSetup setup, List<Segment> segments, Transcript transcript) {
    Outcome claimed = transcript.outcome();
    long eventCount = 0;
    try {
      Match match = RulesError.guard(() -> Match.start(segments.getFirst().game(), setup));
      RawJson options = setup.options();
      for (Segment segment : segments) {
        if (segment.upgrade().isPresent()) {
          StoredValueReader reader =
              segment.game().createReader(match.getGame().getManifest().version());
          RawJson storedOptions = reader.readOptions(options);
          match = Match.restore(reader, setup, match.createCheckpoint()).resume(storedOptions);
          options = segment.game().resumeOptions(storedOptions);
        }
        for (Transcript.Timed timedEvent : segment.events()) {
          eventCount++;
          match = verifyEvent(match, timedEvent.at(), timedEvent.event());
        }
      }
      // The room, not the rules, aborts a match. A view may fail even on the final state.
      Require.that(
          claimed.equals(Outcome.RULES_ERROR)
              || claimed.equals(match.getOutcome().orElse(Outcome.ABANDONED))
              || (claimed.equals(Outcome.RULES_CHANGED) && match.getOutcome().isEmpty())
              || (setup.rated()
                  && match.getOutcome().isEmpty()
                  && List.of(Outcome.walkover(0), Outcome.walkover(1)).contains(claimed)),
          "the events lead to "
              + match.getOutcome().map(Outcome::toString).orElse("no outcome")
              + ", not to "
              + claimed
              + ", under the installed rules");
    } catch (RulesError error) {
      Require.that(
          claimed.equals(Outcome.RULES_ERROR) && eventCount == transcript.events().size(),
          "the rules don't allow "
              + (eventCount == 0 ? "the start" : "event " + eventCount)
              + ": "
              + requireNonNullElse(error.getCause(), error).getMessage());
    }
  }

  private static GameDefinition requireGame(GameCatalog catalog, String game, int version) {
    GameDefinition latest =
        catalog
            .findGame(game)
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "the game " + game + " is not installed; name its jar with --games"));
    return catalog
        .findGame(game, version)
        .orElseThrow(() ->
            new IllegalArgumentException(
                "the match was played under version %d of %s, and this is version %d; name that version's jar with --games"
                    .formatted(version, game, latest.getManifest().version())));
  }

  private static <T> T parseField(String fieldName, Supplier<T> parser) {
    try {
      return parser.get();
    } catch (Refusal refusal) {
      throw new IllegalArgumentException(
          "the game can't read " + fieldName + ": " + refusal.getMessage(), refusal);
    }
  }

  private static void requireEventCondition(boolean condition, Match match, String problem) {
    if (!condition) {
      throw new IllegalArgumentException("event " + (match.getEventCount() + 1) + " " + problem);
    }
  }
}
