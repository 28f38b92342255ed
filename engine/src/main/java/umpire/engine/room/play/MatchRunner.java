package umpire.engine.room.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.api.Economy;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RulesStamp;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomState;
import umpire.engine.spi.EngineMetrics;

/** Passes events and deadlines to a room's match, and ends it when it is over or its rules fail. */
public final class MatchRunner {
  private static final Logger LOG = LoggerFactory.getLogger(MatchRunner.class);

  /** After this many overdue deadlines in a row, the match clock is set back to the last one. */
  private static final int MAX_CONSECUTIVE_DEADLINES = 100;

  private final RoomState state;
  private final GameCatalog catalog;
  private final EffectApplier effectApplier;
  private final MatchFinalizer finalizer;
  private final EngineMetrics metrics;

  public MatchRunner(
      RoomState state, GameCatalog catalog, EffectApplier effectApplier, EngineMetrics metrics) {
    this.state = state;
    this.catalog = catalog;
    this.effectApplier = effectApplier;
    this.metrics = metrics;
    finalizer = new MatchFinalizer(state, effectApplier);
  }

  /**
   * Runs the rules on {@code event} at the current match time. A match must be running.
   *
   * @throws Refusal if the rules refuse the event
   */
  public Transition evaluateEvent(Event<ParsedMove> event) {
    return evaluateEvent(event, state.getClock().getMatchTime());
  }

  private Transition evaluateEvent(Event<ParsedMove> event, long matchTime) {
    return Transition.evaluate(
        Optional.empty(), state.findMatch()::orElseThrow, List.of(event), matchTime);
  }

  /** Appends the entries of {@code transition}, applies its effects, and ends a finished match. */
  public Decision applyTransition(Transition transition) {
    var steps = new ArrayList<Decision>(4);
    if (transition.setup().isPresent()) {
      steps.add(new Decision.Deferred(() -> appendStart(transition)));
    }
    for (int index = 0; index < transition.entries().size(); index++) {
      steps.add(new Decision.Append(transition.entries().get(index)));
    }
    if (transition.match().isPresent()) {
      steps.add(new Decision.SetMatch(transition.match().get()));
    }
    if (transition.error().isPresent()) {
      steps.add(new Decision.Deferred(() -> handleRulesError(transition.error().orElseThrow())));
    } else if (needsCompletion(transition.match().orElseThrow())) {
      steps.add(new Decision.Deferred(this::completeStep));
    }
    return new Decision.Sequence(steps);
  }

  /**
   * Evaluates and applies {@code event}, if a match is running.
   *
   * @throws Refusal if the rules refuse it, which they may do only for a move or an arrival
   */
  public Decision submitEvent(Event<ParsedMove> event) {
    return state.findMatch().isPresent() ? applyTransition(evaluateEvent(event)) : Decision.none();
  }

  /**
   * Tells the running match, if any, that {@code seat} has left. The policy may impose a forfeit.
   */
  public Decision handleDeparture(int seat) {
    if (state.findMatch().isEmpty()) {
      return Decision.none();
    }
    Transition transition = evaluateEvent(new Event.Left<>(seat));
    Optional<List<Integer>> winners =
        transition.match().flatMap(Match::getOutcome).map(Outcome::winners);
    return state
        .getPolicy()
        .getForfeitOutcome(seat)
        .filter(forfeit -> !winners.equals(Optional.of(forfeit.winners())))
        .map(this::finishMatch)
        .orElseGet(() -> applyTransition(transition));
  }

  /** Delivers each deadline that has passed, at its own match time. */
  public Decision deliverDeadlines() {
    return deliverDeadlines(0);
  }

  private Decision deliverDeadlines(int deliveredCount) {
    long timeoutTime = getTimeoutTime();
    if (timeoutTime > state.getClock().getMatchTime()) {
      return Decision.none();
    }

    if (deliveredCount == MAX_CONSECUTIVE_DEADLINES) {
      return new Decision.SetMatchTime(state.findMatch().orElseThrow().getLastEventTime());
    }
    return applyTransition(evaluateEvent(new Event.TimeUp<>(), timeoutTime))
        .then(() -> deliverDeadlines(deliveredCount + 1));
  }

  /** Returns the loop time of the next deadline, or {@link RoomClock#NEVER}. */
  public long getNextWakeTime() {
    return state.getClock().toLoopTime(getTimeoutTime());
  }

  /**
   * Checks that {@code seat} has nothing at stake. If {@link Economy#isSettled} throws, returns a
   * decision that aborts the match, which refunds every stake.
   *
   * @throws Refusal with {@code code} and {@code message} if the seat has something at stake
   */
  public Decision requireSettled(int seat, String code, String message) {
    return abortOnRulesError(() -> {
      Refusal.throwUnless(
          state.findMatch().map(match -> match.isSettled(seat)).orElse(true), code, message);
      return Decision.none();
    });
  }

  /**
   * Returns the decision of {@code handler}, or aborts the match if it throws {@link RulesError}.
   */
  public Decision abortOnRulesError(Supplier<Decision> handler) {
    try {
      return handler.get();
    } catch (RulesError error) {
      return handleRulesError(error);
    }
  }

  /** Ends the running match with {@code outcome}, and stores its final views. */
  public Decision finishMatch(Outcome outcome) {
    return abortOnRulesError(() -> finalizer.finishMatch(outcome));
  }

  /** Ends the running match, if any, with {@code outcome} and without calling its rules. */
  public Decision abortMatch(Outcome outcome) {
    return state.getStatus() == RoomStatus.PLAYING
        ? finalizer.abortMatch(outcome)
        : Decision.none();
  }

  private static boolean needsCompletion(Match match) {
    return !match.getEffects().isEmpty() || match.getOutcome().isPresent();
  }

  private Decision appendStart(Transition transition) {
    MatchSetup setup = transition.setup().orElseThrow();
    GameDefinition game = catalog.findGame(setup).orElseThrow();
    return new Decision.Append(
        new JournalEntry.MatchStarted(
            state.getNextPosition(),
            setup,
            game.getManifest().world().isPresent(),
            Optional.of(RulesStamp.of(game, Optional.empty())),
            transition.initialDigest()));
  }

  private Decision completeStep() {
    return abortOnRulesError(() -> {
      Match match = state.findMatch().orElseThrow();
      Decision effects = effectApplier.applyEffects(match);
      return match
          .getOutcome()
          .map(outcome -> effects.then(() -> finishMatch(outcome)))
          .orElse(effects);
    });
  }

  private Decision handleRulesError(RulesError error) {
    MatchSetup setup = state.findMatchStart().orElseThrow().setup();
    metrics.recordRulesError(setup.game());
    LOG.error(
        "the rules of {} failed in room {}; replaying match {} up to journal position {} reproduces"
            + " it",
        setup.game(),
        state.getId(),
        setup.id(),
        state.getNextPosition() - 1,
        error);
    return abortMatch(Outcome.RULES_ERROR);
  }

  private long getTimeoutTime() {
    Match match = state.findMatch().orElse(null);
    return match == null ? RoomClock.NEVER : match.getTimeoutTime();
  }
}
