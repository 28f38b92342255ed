package com.example.released;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.api.Absence;
import umpire.api.Account;
import umpire.api.Belongings;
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

/** A world with a ledger, which emits every kind of effect and uses every kind of account. */
public final class Market
    implements Game<Market.Options, Market.State, Market.Payment, Market.View>,
        Economy<Market.State, Market.Profile, Market.Payment> {
  public record Options() {}

  /** Pays {@code coins} to seat {@code to}, and a fee of one coin to the sink. */
  public record Payment(int to, long coins) {}

  public record Profile(int visitCount) {}

  public record Trader(long coins, int visitCount) {}

  public record State(SortedMap<Integer, Trader> traders) {}

  public record View(Optional<Trader> trader) {}

  private static final String ITEM = "coins";

  private final long initialCoins;

  Market(long initialCoins) {
    this.initialCoins = initialCoins;
  }

  @Override
  public Manifest manifest() {
    return Manifest.open("market", "Market", 8)
        .withSignals()
        .withAbsence(new Absence.Leaves(Duration.ofMinutes(1)))
        .withWorld(new World(true, List.of()));
  }

  @Override
  public Options defaults() {
    return new Options();
  }

  @Override
  public Step<State> start(Options options, int seats, Context context) {
    return Step.next(new State(new TreeMap<>()));
  }

  @Override
  public Step<State> step(State state, Event<Payment> event, Context context) {
    var traders = new TreeMap<>(state.traders());
    List<Effect> effects =
        switch (event) {
          case Event.Joined<Payment>(int seat, var move, var belongings) ->
              addTrader(traders, seat, belongings);
          case Event.Moved<Payment>(int seat, Payment payment) ->
              applyPayment(traders, seat, payment);
          case Event.Left<Payment>(int seat) -> {
            traders.remove(seat);
            yield List.of();
          }
          default -> List.of();
        };
    return Step.next(new State(traders), effects);
  }

  private List<Effect> addTrader(
      SortedMap<Integer, Trader> traders, int seat, Optional<Belongings> belongings) {
    long coins = belongings.map(own -> own.holdings().get(ITEM)).orElse(initialCoins);
    int visitCount =
        1 + belongings.flatMap(own -> own.profile(Profile.class)).map(Profile::visitCount).orElse(0);
    traders.put(seat, new Trader(coins, visitCount));
    Effect save = new Effect.SaveProfile(seat, new Profile(visitCount));
    Effect grant = new Effect.Transfer(Account.SOURCE, new Account.Holdings(seat), ITEM, coins);
    return belongings.isPresent() ? List.of(save) : List.of(grant, save);
  }

  private static List<Effect> applyPayment(
      SortedMap<Integer, Trader> traders, int seat, Payment payment) {
    addCoins(traders, seat, -payment.coins() - 1);
    addCoins(traders, payment.to(), payment.coins());
    var payer = new Account.Holdings(seat);
    var escrow = new Account.Escrow(seat);
    return List.of(
        new Effect.Transfer(payer, escrow, ITEM, payment.coins()),
        new Effect.Transfer(escrow, new Account.Holdings(payment.to()), ITEM, payment.coins()),
        new Effect.Transfer(payer, Account.SINK, ITEM, 1),
        new Effect.Audit("payment", List.of(seat, payment.to()), payment),
        new Effect.Duel(
            new Effect.Duelist(seat, List.of(new Effect.Stake(ITEM, "Coins", payment.coins()))),
            new Effect.Duelist(payment.to(), List.of()),
            Optional.of(payment.to()),
            "paid"));
  }

  private static void addCoins(SortedMap<Integer, Trader> traders, int seat, long coins) {
    Trader trader = traders.get(seat);
    traders.put(seat, new Trader(trader.coins() + coins, trader.visitCount()));
  }

  @Override
  public boolean isSettled(State state, int seat) {
    return true;
  }

  @Override
  public View view(State state, Viewer viewer) {
    return new View(viewer.seat().map(state.traders()::get));
  }

  @Override
  public Status status(State state) {
    return Status.playing(0);
  }

  @Override
  public boolean awaits(int seat, View view) {
    return false;
  }
}
