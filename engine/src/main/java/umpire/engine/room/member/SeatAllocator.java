package umpire.engine.room.member;

import java.util.Optional;
import java.util.function.IntFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.api.Belongings;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.play.Transition;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.room.state.SeatMap;

/** Decides who takes which seat. */
public final class SeatAllocator {
  private static final Logger LOG = LoggerFactory.getLogger(SeatAllocator.class);

  private final RoomState state;
  private final SeatMap seats;
  private final MatchRunner matchRunner;
  private final MatchStarter matchStarter;
  private final DepartureHandler departures;

  public SeatAllocator(
      RoomState state,
      MatchRunner matchRunner,
      MatchStarter matchStarter,
      DepartureHandler departures) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.matchStarter = matchStarter;
    this.departures = departures;
    seats = state.getSeats();
  }

  /** Starts a match of a game with open seating, and seats only its resident bots. */
  public Decision startOpenMatch(GameDefinition game, RawJson options) {
    return matchStarter
        .startEmptyMatch(game, options)
        .and(
            Decision.forEach(
                game.getResidentBots(),
                level -> state.findMatch().isPresent() ? seatBot(level) : Decision.none()));
  }

  /** Starts a new match if the room is permanent and its last match has ended. */
  public Decision restartIfPermanent() {
    if (!state.getPolicy().isPermanent() || state.getStatus() != RoomStatus.ENDED) {
      return Decision.none();
    }
    GameDefinition game = state.requireGame();
    return startOpenMatch(game, game.getInfo().options());
  }

  /**
   * Gives {@code player} the next free seat, or in a full lobby that of an offline player.
   *
   * @throws Refusal if no seat can be taken now, or the rules refuse the arrival or {@code
   *     firstMove}
   */
  public Decision seatPlayer(
      String player, Optional<ParsedMove> firstMove, Optional<PlayerInventory> inventory) {
    Optional<Integer> neededSeat = findSeatToFree();
    if (neededSeat.isPresent()) {
      return departures
          .evictPerson(neededSeat.get())
          .then(() -> seatPlayer(player, firstMove, inventory));
    }
    return allocateSeat(
        createPerson(player),
        seat -> new Event.Joined<>(seat, firstMove, inventory.flatMap(this::readBelongings)),
        inventory);
  }

  /**
   * Returns {@code inventory} as the room's game sees it, or empty for a player who is new to it.
   *
   * @throws Refusal if the game cannot read the profile, which then stays as it is stored
   */
  public Optional<Belongings> readBelongings(PlayerInventory inventory) {
    GameDefinition game = state.requireGame();
    try {
      return inventory.toBelongings(
          profile -> game.createReader(profile.version()).readProfile(profile.json()));
    } catch (RulesError error) {
      LOG.error(
          "{} cannot read the profile of player {}, who cannot join until it can",
          game.getManifest().id(),
          inventory.player(),
          error);
      throw new Refusal(Refusal.SUSPENDED, "your profile is paused for maintenance");
    }
  }

  /** As {@link #seatPlayer}, for a bot of {@code level}. */
  public Decision seatBot(String level) {
    return allocateSeat(
        new Occupant.Bot(level, 0, Optional.empty()), Event.BotSeated::new, Optional.empty());
  }

  /** Gives {@code player} the next seat of a lobby that has no gaps, without starting a match. */
  public Decision reserveSeat(String player) {
    return occupySeat(seats.size(), createPerson(player));
  }

  /** Throws {@link Refusal} unless {@link #seatPlayer} would find a seat. */
  public void requireSeatForPerson() {
    if (findSeatToFree().isEmpty()) {
      requireFreeSeat();
    }
  }

  private void requireFreeSeat() {
    boolean openMatchEnded = !state.getPolicy().hasLobby() && state.getStatus() == RoomStatus.ENDED;
    Refusal.throwUnless(
        seats.size() < state.requireGame().getManifest().maxSeats() && !openMatchEnded,
        Refusal.ROOM_FULL,
        "every seat is taken");
  }

  /** Ends the match without calling its rules, and refunds every stake. */
  public Decision cancelMatch() {
    return matchRunner.abortMatch(Outcome.RULES_CHANGED).then(this::restartIfPermanent);
  }

  private Person createPerson(String player) {
    Optional<Person> member = state.getFormerOccupants().findDisplaced(player);
    return new Person(
        player,
        member.map(Person::since).orElse(state.getNextPosition()),
        member.map(Person::wins).orElse(0),
        true,
        false,
        Optional.empty());
  }

  /** In a full lobby, returns the seat of the newest member who is offline. */
  private Optional<Integer> findSeatToFree() {
    if (state.getStatus() != RoomStatus.LOBBY
        || seats.size() < state.requireGame().getManifest().maxSeats()) {
      return Optional.empty();
    }
    return seats.listPeople().reversed().stream()
        .filter(person -> !person.online())
        .findFirst()
        .flatMap(person -> seats.findSeat(person.player()));
  }

  private Decision allocateSeat(
      Occupant occupant,
      IntFunction<Event<ParsedMove>> createArrival,
      Optional<PlayerInventory> inventory) {
    requireFreeSeat();
    if (state.getStatus() == RoomStatus.LOBBY) {
      int freeSeat = 0;
      while (seats.getOccupants().containsKey(freeSeat)) {
        freeSeat++;
      }
      return occupySeat(freeSeat, occupant).then(matchStarter::startMatchIfReady);
    }
    Refusal.throwUnless(
        !state.getPolicy().hasLobby(), Refusal.WRONG_STATUS, "seats are taken only in the lobby");
    int seat = state.findMatch().orElseThrow().getNextSeat();
    Transition transition = matchRunner.evaluateEvent(createArrival.apply(seat));
    return occupySeat(seat, occupant)
        .and(inventory.<Decision>map(Decision.AddInventory::new).orElse(Decision.none()))
        .and(matchRunner.applyTransition(transition));
  }

  private Decision occupySeat(int seat, Occupant occupant) {
    Decision seated = seats.decideOccupant(seat, occupant);
    return occupant instanceof Person person
        ? seated.and(new Decision.Attach(new SideWrite.SeatTaken(person.player())))
        : seated.then(() -> state.getNames().decideNumber(seat));
  }
}
