package umpire.engine.room.play;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RulesStamp;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/** Decides the end of a match: its outcome, its results, inventory releases and the win counts. */
final class MatchFinalizer {
  /**
   * A match that cannot be restored ends this far above its first turn. That exceeds any turn that
   * it reached, and does not reveal how many events it had.
   */
  private static final long UNKNOWN_TURN_OFFSET = 1L << 32;

  private final RoomState state;

  private final EffectApplier effectApplier;

  MatchFinalizer(RoomState state, EffectApplier effectApplier) {
    this.state = state;

    this.effectApplier = effectApplier;
  }

  /** Stores each viewer's final view. Throws {@link RulesError} if one cannot be computed. */
  Decision finishMatch(Outcome outcome) {
    Match match = state.findMatch().orElseThrow();
    var views = new TreeMap<Integer, RawJson>();
    for (int seat : state.getSeats().getPlayersBySeat().keySet()) {
      views.put(seat, match.renderView(Optional.of(seat)).json());
    }
    return endMatch(
        outcome, match.getTurn(), views, Optional.of(match.renderView(Optional.empty()).json()));
  }

  /** Stores no view, and so calls no rules. */
  Decision abortMatch(Outcome outcome) {
    long turn =
        state
            .findMatch()
            .map(Match::getTurn)
            .orElseGet(() -> getStart().setup().turn() + UNKNOWN_TURN_OFFSET);
    return endMatch(outcome, turn, new TreeMap<>(), Optional.empty());
  }

  private Decision endMatch(
      Outcome outcome,
      long turn,
      SortedMap<Integer, RawJson> views,
      Optional<RawJson> spectatorView) {
    SeatMap seats = state.getSeats();
    SortedMap<Integer, String> players = seats.getPlayersBySeat();
    var end =
        new JournalEntry.MatchEnded(
            outcome, turn, players, views, spectatorView, computeHash(outcome));
    return storeResult(outcome)
        .and(new Decision.Append(end))
        .and(Decision.forEach(players.values(), effectApplier::releaseInventoryIfHeld))
        .and(Decision.forEach(outcome.winners(), this::countWin));
  }

  /**
   * The hash is computed from secrets, so only a match that was played under disclosure gets one.
   */
  private Optional<String> computeHash(Outcome outcome) {
    return state
        .findRules()
        .filter(RulesStamp::disclosed)
        .map(_ -> state.computeTranscriptHash(outcome));
  }

  /** A world has no replay and no result of its own; its duels have results. */
  private Decision storeResult(Outcome outcome) {
    JournalEntry.MatchStarted start = getStart();
    if (start.world()) {
      return Decision.none();
    }
    MatchSetup setup = start.setup();
    long now = state.getClock().getEpochTime();
    List<MatchResult.Side> sides =
        listParticipants().entrySet().stream()
            .map(entry ->
                new MatchResult.Side(
                    entry.getKey(),
                    entry.getValue() instanceof Occupant.Person person
                        ? Optional.of(person.player())
                        : Optional.empty(),
                    List.of()))
            .toList();
    var finished =
        new SideWrite.FinishedMatch(
            setup.id(), setup.game(), start.position(), state.getNextPosition(), now);
    var result =
        new SideWrite.PlayerResult(
            setup.id(),
            setup.game(),
            now,
            setup.rated()
                && !outcome.isAborted()
                && state.findMatch().orElseThrow().getAttendanceLog().unmovedSeats().isEmpty(),
            new MatchResult(outcome, Optional.of(setup.options()), sides));
    return new Decision.Attach(finished).and(new Decision.Attach(result));
  }

  /**
   * With fixed seating, a seat's result is that of whoever started in it, even if they have left.
   */
  private SortedMap<Integer, Occupant> listParticipants() {
    var participants = new TreeMap<>(state.getSeats().getOccupants());
    if (state.getPolicy().hasLobby()) {
      participants.putAll(state.getFormerOccupants().getDeparted());
    }
    return participants;
  }

  private Decision countWin(int seat) {
    Occupant winner = state.getSeats().getOccupants().get(seat);
    return winner == null
        ? Decision.none()
        : state.getSeats().decideOccupant(seat, winner.withWins(winner.wins() + 1));
  }

  private JournalEntry.MatchStarted getStart() {
    return state.findMatchStart().orElseThrow();
  }
}
