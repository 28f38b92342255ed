package umpire.testkit.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.api.Absence;
import umpire.api.Account;
import umpire.api.Context;
import umpire.api.Economy;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.api.World;
import umpire.testkit.Ledger;

/**
 * A correct world that tests subclass to add bugs. A new player is granted five coins. Each move
 * buys a ticket for one coin, and when two players hold tickets, a random one wins both coins.
 */
class RaffleWorld
    implements Game<RaffleWorld.Empty, RaffleWorld.State, RaffleWorld.Empty, RaffleWorld.State>,
        Economy<RaffleWorld.State, RaffleWorld.Empty, RaffleWorld.Empty> {
  static final String COINS = "coins";
  private static final long INITIAL_GRANT = 5;

  record Empty() {}

  record State(SortedMap<Integer, Long> coinsBySeat, Optional<Integer> ticketHolder) {
    State addCoins(int seat, long delta) {
      var updated = new TreeMap<>(coinsBySeat);
      updated.merge(seat, delta, Long::sum);
      return new State(updated, ticketHolder);
    }

    State withTicketHolder(Optional<Integer> seat) {
      return new State(coinsBySeat, seat);
    }
  }

  /** Asserts that the source paid each account at most once, as the initial grant does. */
  static void assertOnlyGrantsAreMinted(Ledger ledger) {
    assertThat(
            ledger.postings().stream()
                .filter(posting -> posting.from().equals(Ledger.Account.SOURCE)))
        .extracting(Ledger.Posting::to)
        .doesNotHaveDuplicates();
  }

  @Override
  public Manifest manifest() {
    return Manifest.open("raffle", "Raffle", 5)
        .withAbsence(new Absence.Leaves(Duration.ofSeconds(20)))
        .withWorld(new World(true, List.of()));
  }

  @Override
  public Empty defaults() {
    return new Empty();
  }

  @Override
  public Step<State> start(Empty options, int seatCount, Context context) {
    return Step.next(new State(new TreeMap<>(), Optional.empty()));
  }

  @Override
  public Step<State> step(State state, Event<Empty> event, Context context) {
    return switch (event) {
      case Event.Joined<Empty>(int seat, _, var belongings) ->
          belongings.isPresent()
              ? Step.next(state.addCoins(seat, belongings.get().holdings().getOrDefault(COINS, 0L)))
              : Step.next(
                  state.addCoins(seat, INITIAL_GRANT),
                  List.of(
                      new Effect.Transfer(
                          Account.SOURCE, new Account.Holdings(seat), COINS, INITIAL_GRANT)));
      case Event.Moved<Empty>(int seat, _) -> buyTicket(state, seat, context);
      case Event.Left<Empty>(int seat) ->
          Step.next(state.withTicketHolder(state.ticketHolder().filter(holder -> holder != seat)));
      default -> Step.next(state);
    };
  }

  private Step<State> buyTicket(State state, int seat, Context context) {
    if (state.coinsBySeat().get(seat) == 0 || !isSettled(state, seat)) {
      return Step.refuse("NO_TICKET");
    }
    var effects = new ArrayList<Effect>();
    effects.add(
        new Effect.Transfer(new Account.Holdings(seat), new Account.Escrow(seat), COINS, 1));
    State afterPayment = state.addCoins(seat, -1);
    if (state.ticketHolder().isEmpty()) {
      return Step.next(afterPayment.withTicketHolder(Optional.of(seat)), effects);
    }
    List<Integer> entrants = List.of(seat, state.ticketHolder().get());
    int winner = context.chance().pick(entrants);
    entrants.forEach(entrant -> effects.addAll(createPayout(entrant, winner)));
    return Step.next(afterPayment.addCoins(winner, 2).withTicketHolder(Optional.empty()), effects);
  }

  List<Effect> createPayout(int entrant, int winner) {
    return List.of(
        new Effect.Transfer(new Account.Escrow(entrant), new Account.Holdings(winner), COINS, 1));
  }

  @Override
  public boolean isSettled(State state, int seat) {
    return !state.ticketHolder().equals(Optional.of(seat));
  }

  @Override
  public State view(State state, Viewer viewer) {
    return state;
  }

  @Override
  public Status status(State state) {
    return Status.playing(0);
  }

  @Override
  public boolean awaits(int seat, State view) {
    return false;
  }
}
