package umpire.games.arenaduel;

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
import umpire.api.Require;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.games.arenaduel.View.Fighter;
import umpire.games.arenaduel.View.Phase;

/** Two fighters pick Attack, Defend or Special in secret, round after round, until one falls. */
public final class ArenaDuel implements Game<ArenaDuel.Options, Duel, ArenaDuel.Move, View> {
  /** The length of each phase. One of 0 is skipped. */
  public record Options(int countdownMs, int roundMs, int pauseMs) {
    public Options {
      Require.between("countdownMs", countdownMs, 0, 10_000);
      Require.between("roundMs", roundMs, 500, 60_000);
      Require.between("pauseMs", pauseMs, 0, 10_000);
    }
  }

  /** What a player can send. */
  public sealed interface Move {}

  /** The first accepted pick of a round is final. */
  public record Pick(Action action) implements Move {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("arena-duel", "Arena Duel", 2, 2)
        .withAbsence(new Absence.Leaves(Duration.ofSeconds(30)))
        .withDisclosure();
  }

  @Override
  public Options defaults() {
    return new Options(3000, 5000, 2200);
  }

  @Override
  public Step<Duel> start(Options options, int seats, Context context) {
    return next(Duel.begin(options, context.now()));
  }

  @Override
  public Step<Duel> step(Duel duel, Event<Move> event, Context context) {
    return switch (event) {
      case Event.Moved<Move>(int seat, Pick(Action action)) -> pick(duel, seat, action, context);
      case Event.TimeUp<Move>() ->
          next(
              duel.phase() == Phase.SELECTING
                  ? duel.resolve(context)
                  : duel.openRound(context.now()));
      case Event.Left<Move>(int seat) -> next(duel.forfeitedBy(seat));
      default -> next(duel);
    };
  }

  private static Step<Duel> pick(Duel duel, int seat, Action action, Context context) {
    if (duel.phase() != Phase.SELECTING) {
      return refuse("WRONG_PHASE");
    }
    if (duel.picks().get(seat).isPresent()) {
      return refuse("ALREADY_PICKED");
    }
    if (!duel.standing().body(seat).can(action)) {
      return refuse("ON_COOLDOWN");
    }
    Duel picked = duel.withPick(seat, context.hide(action, seat));
    return next(duel.picks().get(1 - seat).isPresent() ? picked.resolve(context) : picked);
  }

  @Override
  public View view(Duel duel, Viewer viewer) {
    Optional<Action> mine = viewer.seat().flatMap(duel.picks()::get).flatMap(viewer::peek);
    return new View(
        duel.phase(), duel.round(), List.of(fighter(duel, 0), fighter(duel, 1)), mine, duel.last());
  }

  private static Fighter fighter(Duel duel, int seat) {
    Body body = duel.standing().body(seat);
    return new Fighter(body.hp(), body.cooldown(), duel.picks().get(seat).isPresent());
  }

  @Override
  public Status status(Duel duel) {
    if (duel.phase() != Phase.ENDED) {
      return Status.playing(duel.phase() == Phase.SELECTING ? duel.round() : 0, duel.until());
    }
    if (duel.quitter().isPresent()) {
      return new Status.Over(List.of(1 - duel.quitter().get()), "forfeit");
    }
    int lead = duel.standing().lead();
    return new Status.Over(
        lead == 0 ? List.of() : List.of(lead > 0 ? 0 : 1),
        duel.standing().isKnockout() ? "knockout" : "rounds");
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.phase() == Phase.SELECTING && !view.fighters().get(seat).locked();
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(DuelBots.EASY, DuelBots.HARD);
  }
}
