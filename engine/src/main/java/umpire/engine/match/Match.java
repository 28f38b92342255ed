package umpire.engine.match;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.api.Absence;
import umpire.api.Chance;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.Seating;
import umpire.api.Status;
import umpire.api.Step;
import umpire.engine.absence.AbsenceSchedule;
import umpire.engine.absence.AttendanceLog;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Refusal;

/**
 * The state of one match after some events, as an immutable value. This is the only class that
 * calls a game's rules during play, and it wraps whatever they throw in a {@link RulesError}.
 */
public final class Match {
  private static final Absence RATED_ABSENCE = new Absence.Leaves(Duration.ofSeconds(30));

  private final GameAdapter game;
  private final MatchSetup setup;
  private final Object state;
  private final List<Effect> effects;
  private final Status status;
  private final long timeoutTime;
  private final long stateHash;
  private final long eventCount;
  private final long lastEventTime;
  private final long turn;
  private final int usedSeatCount;
  private final AttendanceLog attendanceLog;
  private final AbsenceSchedule absenceSchedule;

  /**
   * Creates the match after {@code step}. {@code turn} increases if the game's own turn differs
   * from that of {@code previous}.
   */
  @SuppressWarnings("ReferenceEquality") // An unchanged log is the same object.
  private Match(
      GameAdapter game,
      MatchSetup setup,
      @Nullable Match previous,
      Step.Next<Object> step,
      long eventCount,
      long lastEventTime,
      long turn,
      int usedSeatCount,
      AttendanceLog attendanceLog) {
    this.game = game;
    this.setup = setup;
    state = step.state();
    effects = step.effects();
    if (!effects.isEmpty() && game.getEconomy().isEmpty()) {
      throw new RulesError("only a game that implements Economy may have effects");
    }
    status = game.guard(() -> game.rules.status(step.state()));
    stateHash =
        game.guard(() ->
            previous == null
                ? game.computeHashDifference(null, step.state())
                : previous.stateHash + game.computeHashDifference(previous.state, step.state()));
    this.eventCount = eventCount;
    this.lastEventTime = lastEventTime;
    this.turn = previous == null || isSameTurn(previous.status, status) ? turn : turn + 1;
    this.usedSeatCount = usedSeatCount;
    this.attendanceLog =
        attendanceLog.usageBySeat().isEmpty() && attendanceLog.attendance().offlineSince().isEmpty()
            ? attendanceLog
            : attendanceLog.updatePolicies(
                seat -> computeAbsence(game, setup, step.state(), seat),
                findOpenSeatingAbsence(game),
                lastEventTime);
    absenceSchedule =
        previous != null && previous.attendanceLog == this.attendanceLog
            ? previous.absenceSchedule
            : AbsenceSchedule.compute(this.attendanceLog, findOpenSeatingAbsence(game));
    Optional<Long> deadline = getDeadline();
    timeoutTime = deadline.isPresent() ? Math.max(deadline.get(), lastEventTime) : Long.MAX_VALUE;
  }

  /** Throws {@link Refusal} if the game refuses the options. */
  public static Match start(GameAdapter game, MatchSetup setup) {
    AttendanceLog log = AttendanceLog.start(setup.seats());
    Step.Next<Object> initial =
        requireAccepted(
            game.guard(() ->
                game.rules.start(
                    game.optionsFormat.read(setup.options()),
                    setup.seats(),
                    new StepContext(setup, 0, 0, log.attendance()))));
    return new Match(game, setup, null, initial, 0, 0, setup.turn(), setup.seats(), log);
  }

  /** Restores {@code checkpoint} under the game of {@code reader}. */
  public static Match restore(StoredValueReader reader, MatchSetup setup, Checkpoint checkpoint) {
    return new Match(
        reader.getGame(),
        setup,
        null,
        new Step.Next<>(reader.readState(checkpoint.state()), List.of()),
        checkpoint.position(),
        checkpoint.at(),
        checkpoint.turn(),
        checkpoint.seats(),
        checkpoint.attendance().orElseThrow());
  }

  /** Calls {@link umpire.api.Game#resume} with {@code options}. It counts as no event. */
  public Match resume(RawJson options) {
    // Events have positive positions, so this stream of chance is independent of theirs.
    var context =
        new StepContext(setup, -1 - eventCount, lastEventTime, attendanceLog.attendance());
    return switch (game.guard(
        () -> game.rules.resume(game.optionsFormat.read(options), state, context))) {
      case Step.Next<Object> next ->
          new Match(
              game,
              setup,
              this,
              next,
              eventCount,
              lastEventTime,
              turn,
              usedSeatCount,
              attendanceLog);
      case Step.Refused<Object>(String code) ->
          throw new RulesError("resume refused the match with " + code);
    };
  }

  public Checkpoint createCheckpoint() {
    return new Checkpoint(
        eventCount,
        lastEventTime,
        turn,
        usedSeatCount,
        game.guard(() -> game.getStateFormat().write(state)),
        Optional.of(attendanceLog));
  }

  /**
   * Returns the match after {@code event}. Throws {@link Refusal} if the game refuses a move or an
   * arrival.
   */
  public Match applyEvent(Event<ParsedMove> event, long matchTime) {
    return applyEvent(event, matchTime, Optional.empty());
  }

  /** As {@link #applyEvent(Event, long)}, with the {@link umpire.api.Context#replayedVersion}. */
  public Match applyEvent(
      Event<ParsedMove> event, long matchTime, Optional<Integer> replayedVersion) {
    AttendanceLog log = attendanceLog.applyEvent(event, matchTime, this::getAbsence);
    Step<Object> step =
        game.guard(() ->
            game.rules.step(
                state,
                Events.mapMove(event, move -> move.value),
                new StepContext(
                    setup, eventCount + 1, matchTime, log.attendance(), replayedVersion)));
    boolean arrival =
        event instanceof Event.Joined
            || (event instanceof Event.BotSeated<ParsedMove> bot && bot.seat() == usedSeatCount);
    if (step instanceof Step.Refused && !arrival && !(event instanceof Event.Moved)) {
      throw new RulesError("only a move or an arrival may be refused, not " + event);
    }
    var match =
        new Match(
            game,
            setup,
            this,
            requireAccepted(step),
            eventCount + 1,
            matchTime,
            turn,
            arrival ? usedSeatCount + 1 : usedSeatCount,
            log);
    if (event instanceof Event.TimeUp
        && match.getDeadline().filter(deadline -> deadline <= matchTime).isPresent()) {
      throw new RulesError(
          "TimeUp must move the deadline later, or clear it. A deadline is a time, such as"
              + " context.now() + 30_000, and not a duration");
    }
    return match;
  }

  /** As {@link #applyEvent} for a stored event, so a refusal is a {@link RulesError}. */
  public Match replayEvent(Event<RawJson> event, long matchTime) {
    return RulesError.guard(
        () -> applyEvent(game.guard(() -> Events.mapMove(event, game::readMove)), matchTime));
  }

  /** Computes the view of {@code seat}, or a spectator's if it is empty. */
  public SeatView computeView(Optional<Integer> seat) {
    return game.guard(() -> {
      Object view = requireNonNull(game.rules.view(state, new SeatViewer(seat)));
      boolean awaited =
          seat.isPresent()
              && status instanceof Status.Playing
              && game.rules.awaits(seat.get(), view);
      return new SeatView(view, awaited);
    });
  }

  /** As {@link #computeView}, and encodes the view. */
  public RenderedView renderView(Optional<Integer> seat) {
    SeatView view = computeView(seat);
    return new RenderedView(game.guard(() -> game.viewFormat.write(view.value())), view.awaited());
  }

  /**
   * Runs the strategy of the bot {@code level} for {@code seat}. It may be slow, and any thread may
   * call it.
   */
  public Optional<ParsedMove> chooseBotMove(int seat, String level) {
    Chance chance = setup.seed().createBotChance(seat, eventCount);
    return game.guard(() ->
        game.chooseMove(
            game.findBot(level).orElseThrow(),
            seat,
            computeView(Optional.of(seat)).value(),
            chance));
  }

  /** Returns the effects of the step that produced this state. */
  public List<Effect> getEffects() {
    return effects;
  }

  /** Calls {@link umpire.api.Economy#isSettled}. Returns true for a game with no economy. */
  public boolean isSettled(int seat) {
    return game.guard(() ->
        game.getEconomy().map(adapter -> adapter.economy.isSettled(state, seat)).orElse(true));
  }

  /** Returns what happens to {@code seat} if it stays offline. */
  public Absence getAbsence(int seat) {
    return computeAbsence(game, setup, state, seat);
  }

  public AttendanceLog getAttendanceLog() {
    return attendanceLog;
  }

  public AbsenceSchedule getAbsenceSchedule() {
    return absenceSchedule;
  }

  /** See {@link AttendanceLog#chargeSilence}. It counts as no event. */
  public Match chargeSilence(int seat, long silentMs) {
    return new Match(
        game,
        setup,
        this,
        new Step.Next<>(state, List.of()),
        eventCount,
        lastEventTime,
        turn,
        usedSeatCount,
        attendanceLog.chargeSilence(seat, silentMs));
  }

  public GameAdapter getGame() {
    return game;
  }

  /**
   * Returns the turn that clients echo. It increases by one whenever the game's own turn changes.
   */
  public long getTurn() {
    return turn;
  }

  /** Returns a hash of the state and the turn. It depends on secrets, so no client may get it. */
  public int getDigest() {
    return Long.hashCode(stateHash + turn);
  }

  public long getEventCount() {
    return eventCount;
  }

  /** Returns the match time of the last event. */
  public long getLastEventTime() {
    return lastEventTime;
  }

  /** Returns the seat that the next arrival gets. */
  public int getNextSeat() {
    return usedSeatCount;
  }

  public Optional<Long> getDeadline() {
    return status instanceof Status.Playing playing ? playing.deadline() : Optional.empty();
  }

  /**
   * Returns the match time of the next {@link Event.TimeUp}, or {@code Long.MAX_VALUE} if there is
   * no deadline.
   */
  public long getTimeoutTime() {
    return timeoutTime;
  }

  public Optional<Outcome> getOutcome() {
    return status instanceof Status.Over over
        ? Optional.of(new Outcome(over.winners(), over.reason()))
        : Optional.empty();
  }

  private static Absence computeAbsence(
      GameAdapter game, MatchSetup setup, Object state, int seat) {
    return setup.rated()
        ? RATED_ABSENCE
        : game.guard(() -> requireNonNull(game.rules.absence(state, seat)));
  }

  /**
   * A match with open seating may never end, so absences under its manifest's policy must not add
   * up, and nobody waits for their end.
   */
  private static Optional<Absence> findOpenSeatingAbsence(GameAdapter game) {
    Manifest manifest = game.getManifest();
    return manifest.seating() == Seating.OPEN ? Optional.of(manifest.absence()) : Optional.empty();
  }

  private static boolean isSameTurn(Status previous, Status next) {
    return previous instanceof Status.Playing before
        ? next instanceof Status.Playing after && before.turn() == after.turn()
        : next instanceof Status.Over;
  }

  private static Step.Next<Object> requireAccepted(Step<Object> step) {
    return switch (step) {
      case Step.Next<Object> next -> next;
      case Step.Refused<Object>(String code) -> throw Refusal.fromGameCode(code);
    };
  }
}
