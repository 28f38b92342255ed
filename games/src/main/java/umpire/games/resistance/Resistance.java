package umpire.games.resistance;

import static umpire.api.Step.next;
import static umpire.api.Step.refuse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.games.resistance.Stage.Accusing;
import umpire.games.resistance.Stage.Ended;
import umpire.games.resistance.Stage.Proposing;
import umpire.games.resistance.Stage.Underway;
import umpire.games.resistance.Stage.Voting;
import umpire.games.resistance.View.Accusation;
import umpire.games.resistance.View.Identity;

/**
 * Players vote teams onto five missions, which the spies among them try to fail. An unofficial
 * version of Don Eskridge's board game.
 */
public final class Resistance implements Game<Options, Plot, Move, View> {
  /** Long enough for people to follow a table of bots, and the same for every role. */
  private static final Duration BOT_DELAY = Duration.ofMillis(1500);

  @Override
  public Manifest manifest() {
    return Manifest.fixed("resistance", "The Resistance", Plan.MIN_PLAYERS, Plan.MAX_PLAYERS)
        .withAbsence(new Absence.Replaced(Duration.ofMinutes(5), "hard"))
        .withDisclosure();
  }

  @Override
  public Options defaults() {
    return new Options(List.of(), Optional.empty());
  }

  /** The first leader is drawn by lot again if the chosen one leaves. */
  @Override
  public Options vacate(Options options, int seat) {
    return new Options(options.roles(), options.firstLeader().filter(leader -> leader != seat));
  }

  /** A first leader whose seat is empty gets one that is still empty, which the start refuses. */
  @Override
  public Options reseat(Options options, List<Integer> lobbySeats) {
    return new Options(
        options.roles(),
        options
            .firstLeader()
            .map(seat -> lobbySeats.contains(seat) ? lobbySeats.indexOf(seat) : lobbySeats.size()));
  }

  @Override
  public Step<Plot> start(Options options, int seats, Context context) {
    Plan plan = Plan.of(seats);
    if (!Cast.fits(plan, options.roles())) {
      return refuse("TOO_MANY_ROLES");
    }
    int leader = options.firstLeader().orElseGet(() -> context.chance().below(seats));
    return leader < seats
        ? next(
            Plot.begin(
                plan, Cast.deal(plan, options.roles(), context), leader, context.attendance()))
        : refuse("BAD_LEADER");
  }

  @Override
  public Step<Plot> step(Plot plot, Event<Move> event, Context context) {
    Step<Plot> step =
        switch (event) {
          case Event.Moved<Move>(int seat, Move move) -> play(plot, seat, move, context);
          case Event.Presence<Move> _, Event.BotSeated<Move> _ ->
              next(plot.with(context.attendance()));
          default -> next(plot);
        };
    return step instanceof Step.Next<Plot>(Plot after, var _) ? next(after.settle(context)) : step;
  }

  private static Step<Plot> play(Plot plot, int seat, Move move, Context context) {
    return switch (plot.stage()) {
      case Proposing _ when move instanceof Move.Propose(List<Integer> team) ->
          propose(plot, seat, team);
      case Voting(var team, var ballots) when move instanceof Move.Vote(boolean approve) ->
          ballots.seats().contains(seat)
              ? refuse("ALREADY_ACTED")
              : next(plot.with(new Voting(team, ballots.with(seat, approve, context))));
      case Underway mission when move instanceof Move.Mission(Card card) ->
          playCard(plot, mission, seat, card, context);
      case Accusing _ when move instanceof Move.Accuse(int target) ->
          accuse(plot, seat, target, context);
      default -> refuse("WRONG_PHASE");
    };
  }

  private static Step<Plot> propose(Plot plot, int seat, List<Integer> team) {
    if (seat != plot.leader()) {
      return refuse("NOT_LEADER");
    }
    return plot.campaign().isTeam(team)
        ? next(plot.enter(new Voting(team.stream().sorted().toList(), Pile.empty())))
        : refuse("BAD_TEAM");
  }

  private static Step<Plot> playCard(
      Plot plot, Underway mission, int seat, Card card, Context context) {
    if (!mission.team().contains(seat)) {
      return refuse("NOT_ON_TEAM");
    }
    if (mission.acted().contains(seat)) {
      return refuse("ALREADY_ACTED");
    }
    if (card == Card.FAIL && plot.cast().of(seat, context).side() != Side.SPY) {
      return refuse("MUST_SUCCEED");
    }
    return next(plot.with(new Underway(mission.team(), mission.cards().with(seat, card, context))));
  }

  private static Step<Plot> accuse(Plot plot, int seat, int target, Context context) {
    if (!plot.cast().of(seat, context).assassin()) {
      return refuse("NOT_ASSASSIN");
    }
    return target != seat && plot.campaign().plan().seats().contains(target)
        ? next(plot.accuse(new Accusation(seat, target), context))
        : refuse("BAD_TARGET");
  }

  @Override
  public View view(Plot plot, Viewer viewer) {
    Campaign campaign = plot.campaign();
    Stage stage = plot.stage();
    Optional<Ended> end = stage instanceof Ended ended ? Optional.of(ended) : Optional.empty();
    return new View(
        stage.phase(),
        campaign.mission(),
        plot.leader(),
        campaign.teamSize(),
        campaign.failsNeeded(),
        campaign.rejections(),
        stage.team(),
        stage.acted(),
        campaign.proposals(),
        campaign.missions(),
        campaign.plan(),
        plot.cast().knownTo(viewer),
        end.map(Ended::roles),
        end.flatMap(Ended::accusation));
  }

  @Override
  public Status status(Plot plot) {
    return plot.stage() instanceof Ended end
        ? new Status.Over(Cast.seatsOn(end.winner(), end.roles()), end.reason())
        : new Status.Playing(plot.turn(), plot.closesAt());
  }

  @Override
  public boolean awaits(int seat, View view) {
    return switch (view.phase()) {
      case PROPOSE -> seat == view.leader();
      case VOTE -> !view.acted().contains(seat);
      case MISSION -> view.team().contains(seat) && !view.acted().contains(seat);
      case ACCUSE -> view.me().filter(Identity::assassin).isPresent();
      case ENDED -> false;
    };
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(
        new Bot<>(
            "easy", BOT_DELAY, (seat, view, chance) -> new EasyBot(seat, view, chance).move()),
        new Bot<>(
            "hard", BOT_DELAY, (seat, view, chance) -> new HardBot(seat, view, chance).move()));
  }
}
