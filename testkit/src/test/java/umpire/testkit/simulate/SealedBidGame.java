package umpire.testkit.simulate;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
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

/**
 * A correct game that tests subclass to add bugs. In each of three rounds both players bid a hidden
 * number from 1 to 9, and the higher bid wins the next of three shuffled prizes. The higher total
 * wins the match.
 */
class SealedBidGame
    implements Game<
        SealedBidGame.Options, SealedBidGame.State, SealedBidGame.Bid, SealedBidGame.View> {
  static final long ROUND_MS = 10_000;

  record Options() {}

  record Bid(int number) {
    Bid {
      Require.between("number", number, 1, 9);
    }
  }

  /**
   * The match state.
   *
   * @param prizes hidden information that is not wrapped in a {@link Secret}
   * @param publicText copied to every view, so that a test can leak a value through it
   */
  record State(
      List<Integer> prizes,
      SortedMap<Integer, Secret<Integer>> bids,
      List<Integer> scores,
      long deadline,
      String publicText) {
    State withPublicText(Object value) {
      return new State(prizes, bids, scores, deadline, value.toString());
    }

    State withDeadline(long newDeadline) {
      return new State(prizes, bids, scores, newDeadline, publicText);
    }
  }

  record View(Optional<Integer> ownBid, List<Integer> scores, String publicText) {}

  /** A {@link Simulation.Variation} that reorders the remaining prizes. */
  static State shufflePrizes(State state, Viewer viewer, Context context) {
    return new State(
        context.chance().shuffle(state.prizes()),
        state.bids(),
        state.scores(),
        state.deadline(),
        state.publicText());
  }

  @Override
  public Manifest manifest() {
    return Manifest.fixed("sealed-bid", "Sealed Bid", 2, 2).withDisclosure();
  }

  @Override
  public Options defaults() {
    return new Options();
  }

  @Override
  public Step<State> start(Options options, int seatCount, Context context) {
    List<Integer> prizes = context.chance().shuffle(List.of(1, 2, 4));
    return Step.next(new State(prizes, new TreeMap<>(), List.of(0, 0), ROUND_MS, ""));
  }

  @Override
  public Step<State> step(State state, Event<Bid> event, Context context) {
    return switch (event) {
      case Event.Moved<Bid>(int seat, Bid bid) -> applyBid(state, seat, bid.number(), context);
      case Event.TimeUp<Bid>() -> Step.next(resolveRound(state, context));
      default -> Step.next(state);
    };
  }

  Step<State> applyBid(State state, int seat, int number, Context context) {
    if (state.bids().containsKey(seat)) {
      return Step.refuse("ALREADY_BID");
    }
    var bids = new TreeMap<>(state.bids());
    bids.put(seat, context.hide(number, seat));
    var next =
        new State(state.prizes(), bids, state.scores(), state.deadline(), state.publicText());
    return Step.next(bids.size() == 2 ? resolveRound(next, context) : next);
  }

  State resolveRound(State state, Context context) {
    List<Integer> bids =
        Lists.map(
            List.of(0, 1),
            seat -> state.bids().containsKey(seat) ? context.open(state.bids().get(seat)) : 0);
    int winner = bids.get(0) >= bids.get(1) ? 0 : 1;
    return new State(
        state.prizes().subList(1, state.prizes().size()),
        new TreeMap<>(),
        Lists.with(state.scores(), winner, state.scores().get(winner) + state.prizes().getFirst()),
        context.now() + ROUND_MS,
        state.publicText());
  }

  @Override
  public View view(State state, Viewer viewer) {
    return new View(
        viewer.seat().map(state.bids()::get).flatMap(viewer::peek),
        state.scores(),
        state.publicText());
  }

  @Override
  public Status status(State state) {
    return state.prizes().isEmpty()
        ? new Status.Over(List.of(state.scores().get(0) > state.scores().get(1) ? 0 : 1), "score")
        : Status.playing(state.prizes().size(), state.deadline());
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.ownBid().isEmpty();
  }

  @Override
  public List<Bot<View, Bid>> bots() {
    return List.of(
        new Bot<>(
            "easy",
            Duration.ofSeconds(1),
            (_, _, chance) -> Optional.of(new Bid(chance.between(1, 9)))));
  }
}
