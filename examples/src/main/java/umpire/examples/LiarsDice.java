package umpire.examples;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Require;
import umpire.api.Secret;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/** Each player sees only their own dice, and bids on everyone's. The last with any dice wins. */
public final class LiarsDice
    implements SimpleGame<LiarsDice.State, LiarsDice.Move, LiarsDice.View> {
  private static final long TURN_MS = 30_000;

  public sealed interface Move {}

  /** "At least {@code count} of all the dice show {@code face}." */
  public record Bid(int count, int face) implements Move {
    public Bid {
      Require.between("count", count, 1, 30);
      Require.between("face", face, 1, 6);
    }

    boolean beats(Bid other) {
      return count > other.count || (count == other.count && face > other.face);
    }
  }

  public record Challenge() implements Move {}

  public record Claim(int seat, Bid bid) {}

  /** How the round before ended. Its cups are open to all. */
  public record Showdown(Optional<Claim> claim, List<List<Integer>> cups, int loser) {}

  /** What everyone knows. {@code dice} counts each seat's. */
  public record Round(
      int mover, List<Integer> dice, Optional<Claim> claim, Optional<Showdown> last) {}

  public record State(List<Secret<List<Integer>>> cups, Round round, int turn, long deadline) {}

  public record View(Round round, List<Integer> cup) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("liars-dice", "Liar's Dice", 2, 6)
        .withAbsence(new Absence.Replaced(Duration.ofSeconds(60), "steady"))
        .withDisclosure();
  }

  @Override
  public State start(int seats, Context context) {
    List<Integer> dice = Collections.nCopies(seats, 5);
    int first = context.chance().below(seats);
    return roll(new Round(first, dice, Optional.empty(), Optional.empty()), 0, context);
  }

  private static State roll(Round round, int turn, Context context) {
    var cups = new ArrayList<Secret<List<Integer>>>();
    for (int seat = 0; seat < round.dice.size(); seat++) {
      var faces = Stream.generate(() -> context.chance().between(1, 6));
      cups.add(context.hide(faces.limit(round.dice.get(seat)).sorted().toList(), seat));
    }
    return new State(List.copyOf(cups), round, turn, context.now() + TURN_MS);
  }

  @Override
  public View view(State state, Viewer viewer) {
    Optional<List<Integer>> cup = viewer.seat().map(state.cups::get).flatMap(viewer::peek);
    return new View(state.round, cup.orElse(List.of()));
  }

  @Override
  public boolean awaits(int seat, View view) {
    return seat == view.round.mover;
  }

  @Override
  public Step<State> move(State state, int seat, Move move, Context context) {
    if (seat != state.round.mover) {
      return Step.refuse("NOT_YOUR_TURN");
    }
    return switch (move) {
      case Bid bid -> raise(state, new Claim(seat, bid), context);
      case Challenge() -> challenge(state, context);
    };
  }

  private static Step<State> raise(State state, Claim claim, Context context) {
    Round round = state.round;
    if (round.claim.isPresent() && !claim.bid.beats(round.claim.get().bid)) {
      return Step.refuse("TOO_LOW");
    }
    var next =
        new Round(inPlay(claim.seat + 1, round.dice), round.dice, Optional.of(claim), round.last);
    return Step.next(new State(state.cups, next, state.turn + 1, context.now() + TURN_MS));
  }

  /** This seat, or the next one round the table that has dice. */
  private static int inPlay(int seat, List<Integer> dice) {
    return dice.get(seat % dice.size()) > 0 ? seat % dice.size() : inPlay(seat + 1, dice);
  }

  private static Step<State> challenge(State state, Context context) {
    if (state.round.claim.isEmpty()) {
      return Step.refuse("NO_BID");
    }
    Claim claim = state.round.claim.get();
    List<Integer> faces = state.cups.stream().flatMap(cup -> context.open(cup).stream()).toList();
    boolean held = Collections.frequency(faces, claim.bid.face) >= claim.bid.count;
    return Step.next(loseDie(state, held ? state.round.mover : claim.seat, context));
  }

  private static State loseDie(State state, int loser, Context context) {
    var shown = new Showdown(state.round.claim, Lists.map(state.cups, context::open), loser);
    List<Integer> dice = Lists.with(state.round.dice, loser, state.round.dice.get(loser) - 1);
    var next = new Round(inPlay(loser, dice), dice, Optional.empty(), Optional.of(shown));
    return roll(next, state.turn + 1, context);
  }

  @Override
  public State timeUp(State state, Context context) {
    return loseDie(state, state.round.mover, context);
  }

  @Override
  public Status status(State state) {
    int mover = state.round.mover;
    return inPlay(mover + 1, state.round.dice) == mover
        ? new Status.Over(List.of(mover), "last-dice")
        : Status.playing(state.turn, state.deadline);
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(new Bot<>("steady", Duration.ofSeconds(2), LiarsDice::steady));
  }

  /** Expects a sixth of the unseen dice to show each face. */
  private static Optional<Move> steady(int seat, View view, Chance chance) {
    int unseen = view.round.dice.stream().mapToInt(dice -> dice).sum() - view.cup.size();
    Optional<Bid> bid = view.round.claim.map(Claim::bid);
    if (bid.filter(b -> b.count > Collections.frequency(view.cup, b.face) + unseen / 6)
        .isPresent()) {
      return Optional.of(new Challenge());
    }
    int face = chance.pick(view.cup);
    return Optional.of(new Bid(bid.map(b -> b.count + (face > b.face ? 0 : 1)).orElse(1), face));
  }
}
