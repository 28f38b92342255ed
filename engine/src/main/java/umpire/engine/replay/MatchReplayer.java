package umpire.engine.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RulesStamp;
import umpire.engine.match.Checkpoint;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RenderedView;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Replay;
import umpire.engine.protocol.http.Transcript;

/** Replays a finished match from its journal entries. */
public final class MatchReplayer {
  /** Views often grow during a match, so a replay's size can be quadratic in its length. */
  private static final long MAX_REPLAY_CHARS = 16 << 20;

  private final JournalEntry.MatchStarted start;
  private final List<JournalEntry.MatchEvent> events = new ArrayList<>();
  private final List<Transcript.Upgrade> upgrades = new ArrayList<>();

  /** The events, and the checkpoint of each upgrade, in order. */
  private final List<JournalEntry> steps = new ArrayList<>();

  private final JournalEntry.MatchEnded end;

  /** Selects the finished match {@code matchId} from a {@code journal} segment that includes it. */
  public MatchReplayer(String matchId, EncodedEntries journal) {
    Iterator<JournalEntry> entries = journal.decode().iterator();
    JournalEntry entry = entries.next();
    while (!(entry instanceof JournalEntry.MatchStarted started
        && started.setup().id().equals(matchId))) {
      entry = entries.next();
    }
    start = started;
    while (!(entry instanceof JournalEntry.MatchEnded ended)) {
      if (entry instanceof JournalEntry.MatchEvent event) {
        events.add(event);
        steps.add(event);
      } else if (entry instanceof JournalEntry.MatchUpgraded(RulesStamp rules)) {
        upgrades.add(new Transcript.Upgrade(events.size(), rules.version(), rules.fingerprint()));
      } else if (entry instanceof JournalEntry.MatchCheckpoint) {
        steps.add(entry);
      }
      entry = entries.next();
    }
    end = ended;
  }

  /**
   * Builds each change in the view of {@code player}, or in a spectator's if they had no seat at
   * the end. If the installed rules do not reproduce the match, the replay has only its final view.
   *
   * @throws Refusal {@code TOO_LARGE} if the views exceed 16 MiB
   */
  public Replay buildReplay(GameCatalog catalog, Optional<String> player) {
    Optional<Integer> seat = player.flatMap(end::findSeat);
    MatchSetup setup = start.setup();
    int version = upgrades.isEmpty() ? setup.version() : upgrades.getLast().version();
    MatchPart finalPart = end.toMatchPart(seat);
    String reason = "the server no longer has rules that reproduce this match";
    Optional<GameDefinition> game = catalog.findGame(setup);
    if (upgrades.stream().anyMatch(upgrade -> upgrade.version() != setup.version())) {
      reason = "this match was played under more than one version of its game";
    } else if (game.isPresent()) {
      var builder = new ReplayBuilder();
      if (tryReproduce(game.get(), createRenderer(builder, seat))) {
        return new Replay(builder.buildFrames(finalPart), version, Optional.empty());
      }
    }
    return new Replay(List.of(finalPart), version, Optional.of(reason));
  }

  /**
   * Builds the match's transcript, which includes its secrets.
   *
   * @throws Refusal {@code FORBIDDEN} unless the match was played under disclosure, and the
   *     installed game has not withdrawn it
   */
  public Transcript buildTranscript(GameCatalog catalog) {
    MatchSetup setup = start.setup();
    Refusal.throwUnless(
        end.hash().isPresent()
            && catalog
                .findGame(setup.game())
                .map(game -> game.getManifest().disclosed())
                .orElse(true),
        Refusal.FORBIDDEN,
        "this match keeps its secrets after the end");
    return new Transcript(
        setup.id(),
        setup.game(),
        setup.version(),
        setup.seed().computeCommitment(),
        setup.seed().hex(),
        setup.options(),
        setup.seats(),
        setup.number(),
        setup.rated(),
        Lists.map(events, event -> new Transcript.Timed(event.at(), event.event())),
        upgrades.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(upgrades)),
        end.outcome(),
        end.hash());
  }

  /**
   * Checks that {@code viewer} may see this match, whose room now has {@code roomEntries}.
   *
   * @throws Refusal {@code FORBIDDEN} if the room is locked, unless they finished the match or have
   *     a seat
   */
  public void requireAccess(List<JournalEntry> roomEntries, Optional<String> viewer) {
    boolean locked = false;
    var occupants = new HashMap<Integer, Occupant>();
    for (JournalEntry entry : roomEntries) {
      switch (entry) {
        case JournalEntry.Configured settings -> locked = settings.locked();
        case JournalEntry.Seated(int seat, Occupant occupant) -> occupants.put(seat, occupant);
        case JournalEntry.Vacated(int seat) -> occupants.remove(seat);
        default -> {}
      }
    }
    boolean isSeated =
        occupants.values().stream()
            .anyMatch(occupant ->
                occupant instanceof Occupant.Person person
                    && viewer.equals(Optional.of(person.player())));
    Refusal.throwUnless(
        !locked || isSeated || viewer.flatMap(end::findSeat).isPresent(),
        Refusal.FORBIDDEN,
        "the match's room is locked");
  }

  /**
   * Passes each state to {@code visitor}, and returns whether they are provably those of the match.
   * A digest proves its state. Format 1 has no digests, and is proved by a later checkpoint or by
   * the final views.
   */
  private boolean tryReproduce(GameDefinition game, Consumer<Match> visitor) {
    try {
      Match match = RulesError.guard(() -> Match.start(game, start.setup()));
      boolean proved = checkDigest(match, start.digest());
      visitor.accept(match);
      for (int index = 0; index < steps.size(); index++) {
        if (steps.get(index) instanceof JournalEntry.MatchCheckpoint(Checkpoint checkpoint)) {
          Match restored =
              Match.restore(
                  game.createReader(game.getManifest().version()), start.setup(), checkpoint);
          if (!proved && restored.getDigest() != match.getDigest()) {
            return false;
          }
          match = restored;
          proved = true;
        } else if (steps.get(index) instanceof JournalEntry.MatchEvent event
            && !isFailedEvent(index, event)) {
          match = match.replayEvent(event.event(), event.at());
          proved = checkDigest(match, event.digest());
        }
        visitor.accept(match);
      }
      return end.publicView().isPresent() ? hasFinalViews(match) : proved;
    } catch (RulesError _) {
      return false;
    }
  }

  /** The event on which the rules failed led to no state, whatever they would make of it now. */
  private boolean isFailedEvent(int stepIndex, JournalEntry.MatchEvent event) {
    return stepIndex == steps.size() - 1
        && event.digest().isEmpty()
        && end.outcome().equals(Outcome.RULES_ERROR);
  }

  /**
   * Returns whether there is a {@code storedDigest}, and throws {@link RulesError} if {@code match}
   * has another.
   */
  private static boolean checkDigest(Match match, Optional<Integer> storedDigest) {
    if (storedDigest.filter(digest -> digest != match.getDigest()).isPresent()) {
      throw new RulesError("the replay diverges");
    }
    return storedDigest.isPresent();
  }

  private boolean hasFinalViews(Match match) {
    return match.getOutcome().map(end.outcome()::equals).orElse(true)
        && end.publicView().equals(Optional.of(match.renderView(Optional.empty()).json()))
        && end.views().entrySet().stream()
            .allMatch(view ->
                view.getValue().equals(match.renderView(Optional.of(view.getKey())).json()));
  }

  private Consumer<Match> createRenderer(ReplayBuilder builder, Optional<Integer> seat) {
    var totalChars = new AtomicLong();
    return match -> {
      // Before they joined, a player of a game with open seating had a spectator's view.
      RenderedView view = match.renderView(seat.filter(index -> index < match.getNextSeat()));
      Refusal.throwUnless(
          totalChars.addAndGet(view.json().json().length()) <= MAX_REPLAY_CHARS,
          Refusal.TOO_LARGE,
          "this match is too long to replay: its views exceed 16 MiB");
      builder.addState(match, view);
    };
  }

  public List<JournalEntry.MatchEvent> getEvents() {
    return List.copyOf(events);
  }

  public MatchSetup getSetup() {
    return start.setup();
  }

  public JournalEntry.MatchEnded getEndEntry() {
    return end;
  }
}
