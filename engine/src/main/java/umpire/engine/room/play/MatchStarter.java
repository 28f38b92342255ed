package umpire.engine.room.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.api.Event;
import umpire.api.Manifest;
import umpire.api.Seating;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.RulesError;
import umpire.engine.match.Seed;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;
import umpire.engine.spi.EngineMetrics;

/** Decides the start of a room's matches. */
public final class MatchStarter {
  private static final Logger LOG = LoggerFactory.getLogger(MatchStarter.class);

  private final RoomState state;
  private final GameCatalog catalog;
  private final MatchRunner matchRunner;
  private final RandomGenerator random;
  private final Supplier<Seed> seeds;
  private final EngineMetrics metrics;

  public MatchStarter(
      RoomState state,
      GameCatalog catalog,
      MatchRunner matchRunner,
      RandomGenerator random,
      Supplier<Seed> seeds,
      EngineMetrics metrics) {
    this.state = state;
    this.catalog = catalog;
    this.matchRunner = matchRunner;
    this.random = random;
    this.seeds = seeds;
    this.metrics = metrics;
  }

  /**
   * Starts a match with the current occupants, whose seats are renumbered from 0 with no gaps.
   *
   * @throws Refusal if there are too few occupants, one is offline, or the rules refuse the start
   */
  public Decision startMatch(JournalEntry.Configured settings) {
    GameDefinition game = catalog.requireGame(settings.game());
    requireMinSeats(game);
    Refusal.throwUnless(
        state.isEveryoneOnline(),
        Refusal.PLAYERS_OFFLINE,
        "a match starts only when all of its players are online");
    SeatMap seats = state.getSeats();
    List<Occupant> occupants = List.copyOf(seats.getOccupants().values());
    Transition transition =
        evaluateStart(game, readLobbyOptions(game, settings.options()), seats.getOccupants());
    RawJson options = transition.setup().orElseThrow().options();

    var steps = new ArrayList<Decision>();
    steps.add(
        state.decideSettings(
            new JournalEntry.Configured(settings.game(), options, settings.locked())));
    steps.add(seats.decideVacateFrom(occupants.size()));
    for (int seat = 0; seat < occupants.size(); seat++) {
      Occupant occupant = occupants.get(seat);
      steps.add(
          seats.decideOccupant(
              seat, occupant instanceof Person person ? person.withRematch(false) : occupant));
    }
    steps.add(matchRunner.applyTransition(transition));
    return new Decision.Sequence(steps);
  }

  /**
   * Starts a match if both seats of a two-player lobby are taken, or every person has requested a
   * rematch. While a player is offline, the start is deferred. If the rules refuse it, the room
   * waits, and the host's {@code start} command reports the cause.
   */
  public Decision startMatchIfReady() {
    if (!isReady()) {
      return Decision.none();
    } else if (!state.isEveryoneOnline()) {
      return state.isStartDeferred()
          ? Decision.none()
          : new Decision.Append(new JournalEntry.StartDeferred(true));
    }
    try {
      return startMatch(state.getSettings());
    } catch (Refusal _) {
      return Decision.none();
    }
  }

  /** Attempts the deferred start, if there is one and its players are now online. */
  public Decision startDeferredMatch() {
    return state.isStartDeferred() && state.isEveryoneOnline()
        ? new Decision.Append(new JournalEntry.StartDeferred(false)).then(this::startMatchIfReady)
        : Decision.none();
  }

  /**
   * Starts a match of a game with open seating, with every seat vacant.
   *
   * @throws Refusal if the rules refuse {@code options}
   */
  public Decision startEmptyMatch(GameDefinition game, RawJson options) {
    Transition transition = evaluateStart(game, options, Collections.emptySortedMap());
    return state
        .getSeats()
        .decideVacateFrom(0)
        .and(
            new Decision.Append(
                new JournalEntry.Configured(game.getManifest().id(), options, false)))
        .and(matchRunner.applyTransition(transition));
  }

  /** Throws {@link Refusal} if fewer seats are occupied than {@code game} requires. */
  public void requireMinSeats(GameDefinition game) {
    int minSeats = game.getManifest().minSeats();
    if (state.getSeats().size() < minSeats) {
      throw new Refusal(Refusal.TOO_FEW_PLAYERS, "the game needs " + minSeats + " players");
    }
  }

  private boolean isReady() {
    return switch (state.getStatus()) {
      case LOBBY ->
          state.getSeats().size() == 2
              && state.findGame().filter(game -> game.getManifest().maxSeats() == 2).isPresent();
      case ENDED -> state.getSeats().listPeople().stream().allMatch(Person::rematch);
      case PLAYING -> false;
    };
  }

  private Transition evaluateStart(
      GameDefinition game, RawJson lobbyOptions, SortedMap<Integer, Occupant> occupants) {
    Manifest manifest = game.getManifest();
    boolean fixedSeating = manifest.seating() == Seating.FIXED;
    int previousMatchNumber =
        state
            .findMatchStart()
            .map(JournalEntry.MatchStarted::setup)
            .filter(previous -> previous.game().equals(manifest.id()))
            .map(MatchSetup::number)
            .orElse(0);
    RawJson options = reseatOptions(game, lobbyOptions, List.copyOf(occupants.keySet()));
    var setup =
        new MatchSetup(
            Ids.generateId(random),
            manifest.id(),
            manifest.version(),
            previousMatchNumber + 1,
            options,
            seeds.get(),
            fixedSeating ? occupants.size() : 0,
            state.findMatchEnd().map(JournalEntry.MatchEnded::turn).orElse(0L) + 1,
            state.getPolicy().isRated());
    return Transition.evaluate(
        Optional.of(setup),
        () -> Match.start(game, setup),
        createOpeningEvents(List.copyOf(occupants.values()), fixedSeating),
        0);
  }

  /** Other code may have stored the room's options. */
  private static RawJson readLobbyOptions(GameDefinition game, RawJson options) {
    try {
      return options.equals(game.getInfo().options())
          ? options
          : game.resumeOptions(game.createReader(Optional.empty()).readOptions(options));
    } catch (RulesError _) {
      throw new Refusal(
          Refusal.BAD_REQUEST,
          "the room's options do not fit the installed version of the game; configure them again");
    }
  }

  /** Options may name seats, so the game rewrites them if {@code lobbySeats} has gaps. */
  private RawJson reseatOptions(GameDefinition game, RawJson options, List<Integer> lobbySeats) {
    try {
      return lobbySeats.isEmpty() || lobbySeats.getLast() < lobbySeats.size()
          ? options
          : game.reseatOptions(options, lobbySeats);
    } catch (RulesError error) {
      metrics.recordRulesError(game.getManifest().id());
      LOG.error(
          "the rules of {} failed to reseat room {}",
          game.getManifest().id(),
          state.getId(),
          error);
      throw Refusal.rulesError();
    }
  }

  /** Creates the events that tell a new match which seats are bots, or have joined. */
  private static List<Event<ParsedMove>> createOpeningEvents(
      List<Occupant> occupants, boolean fixedSeating) {
    var events = new ArrayList<Event<ParsedMove>>();
    for (int seat = 0; seat < occupants.size(); seat++) {
      if (occupants.get(seat) instanceof Occupant.Bot) {
        events.add(new Event.BotSeated<>(seat));
      } else if (!fixedSeating) {
        events.add(new Event.Joined<>(seat, Optional.empty(), Optional.empty()));
      }
    }
    return events;
  }
}
