package com.example.released;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Secret;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/** Two seats bid in secret, and the higher bid wins. The view lists every event. */
public final class Auction
    implements Game<Auction.Options, Auction.State, Auction.Bid, Auction.View> {
  public record Options(int timeoutMs) {}

  public record Bid(int amount) {
    public Bid {
      Require.between("amount", amount, 1, 9);
    }
  }

  public record State(
      List<Optional<Secret<Integer>>> bids,
      List<String> events,
      long deadline,
      Optional<Result> result) {}

  public record Result(List<Integer> winners, String reason) {}

  public record View(List<Optional<Integer>> bids, List<String> events) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("auction", "Auction", 2, 2)
        .withVersion(2)
        .withDisclosure()
        .withAbsence(new Absence.Replaced(Duration.ofMinutes(1), "low"));
  }

  @Override
  public Options defaults() {
    return new Options(600_000);
  }

  @Override
  public Step<State> start(Options options, int seats, Context context) {
    String event = "start number=" + context.matchNumber() + " rated=" + context.isRated();
    return Step.next(
        new State(
            List.of(Optional.empty(), Optional.empty()),
            List.of(event),
            context.now() + options.timeoutMs(),
            Optional.empty()));
  }

  @Override
  public Step<State> step(State state, Event<Bid> event, Context context) {
    return switch (event) {
      case Event.Moved<Bid>(int seat, Bid bid) ->
          applyBid(appendEvent(state, "moved " + seat), seat, bid, context);
      case Event.TimeUp<Bid>() -> endMatch(state, List.of(), "timeout");
      case Event.Presence<Bid>(int seat, boolean online) ->
          Step.next(appendEvent(state, "presence " + seat + " " + online));
      case Event.Stranded<Bid>(int seat) -> Step.next(appendEvent(state, "stranded " + seat));
      case Event.Joined<Bid> joined -> Step.refuse("FIXED_SEATING");
      case Event.BotSeated<Bid>(int seat) -> Step.next(appendEvent(state, "botSeated " + seat));
      case Event.Left<Bid>(int seat) -> endMatch(state, List.of(1 - seat), "left");
    };
  }

  private static Step<State> applyBid(State state, int seat, Bid bid, Context context) {
    if (state.bids().get(seat).isPresent()) {
      return Step.refuse("ALREADY_BID");
    }
    var bids = Lists.with(state.bids(), seat, Optional.of(context.hide(bid.amount(), seat)));
    if (bids.contains(Optional.empty())) {
      return Step.next(new State(bids, state.events(), state.deadline(), state.result()));
    }
    List<Integer> amounts = Lists.map(bids, each -> context.open(each.orElseThrow()));
    var revealed = Lists.map(bids, each -> each.map(context::reveal));
    return endMatch(
        new State(revealed, state.events(), state.deadline(), state.result()),
        List.of(amounts.get(0) >= amounts.get(1) ? 0 : 1),
        "highest-bid");
  }

  private static State appendEvent(State state, String event) {
    return new State(
        state.bids(), Lists.plus(state.events(), event), state.deadline(), state.result());
  }

  private static Step<State> endMatch(State state, List<Integer> winners, String reason) {
    var result = Optional.of(new Result(winners, reason));
    return Step.next(new State(state.bids(), state.events(), state.deadline(), result));
  }

  @Override
  public View view(State state, Viewer viewer) {
    return new View(Lists.map(state.bids(), bid -> bid.flatMap(viewer::peek)), state.events());
  }

  @Override
  public Status status(State state) {
    return state
        .result()
        .<Status>map(result -> new Status.Over(result.winners(), result.reason()))
        .orElse(Status.playing(0, state.deadline()));
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.bids().get(seat).isEmpty();
  }

  @Override
  public List<Bot<View, Bid>> bots() {
    return List.of(
        new Bot<>(
            "low",
            Duration.ofMillis(1),
            (seat, view, chance) -> Optional.of(new Bid(chance.between(1, 3)))));
  }
}
