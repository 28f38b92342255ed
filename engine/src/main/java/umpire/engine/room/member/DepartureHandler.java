package umpire.engine.room.member;

import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.api.Absence;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.json.RawJson;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.inventory.EffectApplier;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/** Decides what follows when an occupant leaves a seat, by choice or not. */
public final class DepartureHandler {
  private static final Logger LOG = LoggerFactory.getLogger(DepartureHandler.class);

  private final RoomState state;
  private final SeatMap seats;
  private final MatchRunner matchRunner;
  private final MatchStarter matchStarter;
  private final EffectApplier effectApplier;

  public DepartureHandler(
      RoomState state,
      MatchRunner matchRunner,
      MatchStarter matchStarter,
      EffectApplier effectApplier) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.matchStarter = matchStarter;
    this.effectApplier = effectApplier;
    seats = state.getSeats();
  }

  /**
   * Returns the level of the bot that would take {@code seat} of the running match from a person. A
   * player must always be able to leave, so a failure of the rules counts as no bot.
   */
  public Optional<String> findReplacementBot(int seat) {
    try {
      return state.findMatch().map(match -> match.getAbsence(seat)).orElse(null)
              instanceof Absence.Replaced replaced
          ? Optional.of(replaced.level())
          : Optional.empty();
    } catch (RulesError error) {
      LOG.error("Game.absence failed for seat {} of room {}", seat, state.getId(), error);
      return Optional.empty();
    }
  }

  /**
   * Removes the occupant of {@code seat} permanently. A bot replaces a person if the game says so.
   */
  public Decision removeOccupant(int seat) {
    Optional<String> replacement = seats.findPlayer(seat).flatMap(_ -> findReplacementBot(seat));
    if (replacement.isEmpty()) {
      return matchRunner
          .handleDeparture(seat)
          .then(() -> vacateSeat(seat))
          .then(this::handleVacancy);
    }
    return seats
        .decideOccupant(seat, new Occupant.Bot(replacement.get(), 0, Optional.empty()))
        .then(() -> state.getNames().decideNumber(seat))
        .then(() -> matchRunner.submitEvent(new Event.BotSeated<>(seat)))
        .then(this::handleVacancy);
  }

  /**
   * As {@link #removeOccupant}, but the person stays a member, with their standing and their wins.
   */
  public Decision displacePerson(int seat) {
    return recordDisplacement(seat).then(() -> removeOccupant(seat));
  }

  /**
   * Vacates the {@code seat} of a person who stays a member. The caller must either fill it or
   * handle the vacancy.
   */
  Decision evictPerson(int seat) {
    return recordDisplacement(seat).then(() -> vacateSeat(seat));
  }

  /**
   * Removes a player whose grace period has expired. If their departure ends the match, they keep
   * {@code seat} for a rematch.
   */
  Decision removeAbsentPlayer(int seat) {
    if (findReplacementBot(seat).isPresent()) {
      return displacePerson(seat);
    }
    return matchRunner
        .handleDeparture(seat)
        .then(() ->
            state.getStatus() == RoomStatus.PLAYING
                ? evictPerson(seat).then(this::handleVacancy)
                : Decision.none());
  }

  /**
   * Releases the inventory of {@code player}, and their seat in a running match, for another room.
   *
   * @throws Refusal if they have something at stake
   */
  public Decision releasePlayer(String player) {
    Optional<Integer> seat = seats.findSeat(player).filter(_ -> state.findMatch().isPresent());
    if (seat.isEmpty()) {
      return effectApplier.releaseInventory(player);
    }
    return matchRunner
        .requireSettled(
            seat.get(),
            Refusal.IN_ANOTHER_WORLD,
            "you have something to settle in another room of this game")
        .then(() -> displacePerson(seat.get()));
  }

  /**
   * Aborts the match, vacates every seat, and closes the room unless it is permanent.
   *
   * @throws Refusal if the room is already closed
   */
  public Decision closeRoom() {
    if (state.isClosed()) {
      throw Refusal.noSuchRoom();
    }
    return matchRunner
        .abortMatch(Outcome.ABANDONED)
        .and(seats.decideVacateFrom(0))
        .and(
            state.getPolicy().isPermanent()
                ? Decision.none()
                : new Decision.Append(new JournalEntry.Closed()));
  }

  /** Membership matters only where there is a host and a lock. */
  private Decision recordDisplacement(int seat) {
    return state.getPolicy().hasHost()
        ? new Decision.Append(new JournalEntry.Displaced(seats.getPerson(seat)))
        : Decision.none();
  }

  /**
   * Lets the game drop what its options say about {@code vacatedSeat}, so that no newcomer inherits
   * it.
   */
  private Decision updateOptions(int vacatedSeat) {
    JournalEntry.Configured settings = state.getSettings();
    try {
      RawJson options =
          state
              .findGame()
              .map(game -> game.vacateOptions(settings.options(), vacatedSeat))
              .orElse(settings.options());
      return state.decideSettings(
          new JournalEntry.Configured(settings.game(), options, settings.locked()));
    } catch (RulesError error) {
      // Another version of the game may have stored the options. The start validates them.
      LOG.warn("Game.vacate failed for seat {} of room {}", vacatedSeat, state.getId(), error);
      return Decision.none();
    }
  }

  private Decision vacateSeat(int seat) {
    return seats
        .findPlayer(seat)
        .map(effectApplier::releaseInventoryIfHeld)
        .orElse(Decision.none())
        .and(new Decision.Append(new JournalEntry.Vacated(seat)))
        .then(() -> state.getPolicy().hasLobby() ? updateOptions(seat) : Decision.none());
  }

  private Decision handleVacancy() {
    List<Person> people = seats.listPeople();
    if (!state.getPolicy().hasLobby()) {
      // With no member, there is no host who could unlock the room for the next player.
      JournalEntry.Configured settings = state.getSettings();
      return people.isEmpty()
              && state.getFormerOccupants().getDisplaced().isEmpty()
              && state.getStatus() == RoomStatus.PLAYING
          ? state.decideSettings(
              new JournalEntry.Configured(settings.game(), settings.options(), false))
          : Decision.none();
    }
    if (people.isEmpty()) {
      return matchRunner
          .abortMatch(Outcome.ABANDONED)
          .and(new Decision.Append(new JournalEntry.Closed()));
    }
    return state.getStatus() == RoomStatus.ENDED
        ? matchStarter.startMatchIfReady()
        : Decision.none();
  }
}
