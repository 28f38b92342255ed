package umpire.games.linkfight;

import static umpire.api.Step.next;
import static umpire.api.Step.refuse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Bot;
import umpire.api.Chance;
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
import umpire.games.linkfight.View.Phase;

/** A duel by correspondence: each plans five rounds in secret, and the second plan settles it. */
public final class LinkFight
    implements Game<LinkFight.Options, LinkFight.Challenge, LinkFight.Move, View> {
  /** There are none. */
  public record Options() {}

  /** What a player can send. A person sends it with their request for a seat. */
  public sealed interface Move {}

  /** Where to attack and where to block, round by round. */
  public record Plan(List<Height> attacks, List<Height> blocks) implements Move {
    public Plan {
      requireEachRound("attacks", attacks);
      requireEachRound("blocks", blocks);
    }

    static Plan random(Chance chance) {
      return new Plan(randomHeights(chance), randomHeights(chance));
    }

    private static List<Height> randomHeights(Chance chance) {
      return Stream.generate(() -> chance.pick(List.of(Height.values())))
          .limit(Bout.ROUNDS)
          .toList();
    }

    private static void requireEachRound(String field, List<Height> heights) {
      Require.that(
          heights.size() == Bout.ROUNDS,
          field + " must have " + Bout.ROUNDS + " heights, not " + heights.size());
    }
  }

  /**
   * The state.
   *
   * @param plans by seat. They stay secret, so that only the blows that were struck are shown
   * @param withdrawn whether someone left before the bout
   */
  record Challenge(List<Secret<Plan>> plans, Optional<Bout> bout, boolean withdrawn) {}

  @Override
  public Manifest manifest() {
    return Manifest.open("link-fight", "Link Fight", 2).withDisclosure();
  }

  @Override
  public Options defaults() {
    return new Options();
  }

  @Override
  public Step<Challenge> start(Options options, int seats, Context context) {
    return next(new Challenge(List.of(), Optional.empty(), false));
  }

  @Override
  public Step<Challenge> step(Challenge challenge, Event<Move> event, Context context) {
    return switch (event) {
      case Event.Joined<Move> joined ->
          joined
              .move()
              .map(plan -> enter(challenge, joined.seat(), plan, context))
              .orElse(refuse("PLAN_NEEDED"));
      case Event.Moved<Move>(int seat, Move plan) -> enter(challenge, seat, plan, context);
      case Event.Left<Move> _ -> next(new Challenge(challenge.plans(), Optional.empty(), true));
      default -> next(challenge);
    };
  }

  private static Step<Challenge> enter(Challenge challenge, int seat, Move plan, Context context) {
    if (seat < challenge.plans().size()) {
      return refuse("ALREADY_PLANNED");
    }
    List<Secret<Plan>> plans = Lists.plus(challenge.plans(), context.hide((Plan) plan, seat));
    Optional<Bout> bout =
        plans.size() == 2
            ? Optional.of(Bout.between(Lists.map(plans, context::open)))
            : Optional.empty();
    return next(new Challenge(plans, bout, false));
  }

  @Override
  public View view(Challenge challenge, Viewer viewer) {
    return new View(
        status(challenge) instanceof Status.Over ? Phase.ENDED : Phase.WAITING,
        challenge.plans().stream().flatMap(plan -> viewer.peek(plan).stream()).findFirst(),
        challenge.bout().map(Bout::blows).orElse(List.of()));
  }

  @Override
  public Status status(Challenge challenge) {
    return challenge.withdrawn()
        ? new Status.Over(List.of(), "withdrawn")
        : challenge.bout().<Status>map(Bout::result).orElse(Status.playing(0));
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.phase() == Phase.WAITING && view.mine().isEmpty();
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(
        new Bot<>("easy", Duration.ZERO, (seat, view, chance) -> Optional.of(Plan.random(chance))));
  }
}
