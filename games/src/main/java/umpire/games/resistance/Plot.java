package umpire.games.resistance;

import java.util.List;
import java.util.Optional;
import umpire.api.Attendance;
import umpire.api.Context;
import umpire.games.resistance.Stage.Accusing;
import umpire.games.resistance.Stage.Ended;
import umpire.games.resistance.Stage.Proposing;
import umpire.games.resistance.Stage.Underway;
import umpire.games.resistance.Stage.Voting;
import umpire.games.resistance.View.Accusation;

/**
 * The state of a match, and how each stage leads to the next.
 *
 * @param turn rises with each new stage
 */
record Plot(
    Cast cast, Attendance attendance, Campaign campaign, int turn, int leader, Stage stage) {

  private static final long SKIP_DELAY_MS = 20_000;

  static Plot begin(Plan plan, Cast cast, int leader, Attendance attendance) {
    var campaign = new Campaign(plan, List.of(), List.of());
    return new Plot(cast, attendance, campaign, 0, leader, new Proposing());
  }

  Plot with(Attendance changed) {
    return new Plot(cast, changed, campaign, turn, leader, stage);
  }

  /** The same decision, with one more ballot or card. */
  Plot with(Stage changed) {
    return new Plot(cast, attendance, campaign, turn, leader, changed);
  }

  private Plot with(Campaign changed) {
    return new Plot(cast, attendance, changed, turn, leader, stage);
  }

  Plot enter(Stage next) {
    return new Plot(cast, attendance, campaign, turn + 1, leader, next);
  }

  /** When this stage closes with no further move. An accusation never does. */
  Optional<Long> closesAt() {
    return switch (stage) {
      case Proposing _ -> computeSkipTime(List.of(leader));
      case Voting _ -> computeSkipTime(campaign.plan().seats());
      case Underway underway -> computeSkipTime(underway.team());
      case Accusing _ -> Optional.empty();
      case Ended _ -> Optional.empty();
    };
  }

  /** Returns when the stage stops waiting for {@code actors}, if nobody acts or returns first. */
  private Optional<Long> computeSkipTime(List<Integer> actors) {
    List<Integer> acted = stage.acted();
    // If half of the people are offline, the network has probably failed.
    boolean isOutage = 2 * attendance.offlineSince().size() >= attendance.people().size();
    long skipTime = 0;
    for (int seat : actors) {
      if (!acted.contains(seat)) {
        Long offlineSince = attendance.offlineSince().get(seat);
        if (offlineSince == null || isOutage) {
          return Optional.empty();
        }
        skipTime = Math.max(skipTime, offlineSince + SKIP_DELAY_MS);
      }
    }
    return Optional.of(skipTime);
  }

  /** Closes stages until one has somebody to wait for. */
  Plot settle(Context context) {
    if (closesAt().filter(time -> time <= context.now()).isEmpty()) {
      return this;
    }
    Plot closed =
        switch (stage) {
          case Voting voting -> countBallots(voting, context);
          case Underway underway -> countCards(underway, context);
          default -> passLead();
        };
    return closed.settle(context);
  }

  Plot accuse(Accusation accusation, Context context) {
    boolean found = cast.of(accusation.seat(), context).role() == Role.COMMANDER;
    return enter(
        new Ended(
            found ? Side.SPY : Side.RESISTANCE,
            found ? "commander-found" : "commander-safe",
            cast.roles(context),
            Optional.of(accusation)));
  }

  private Plot countBallots(Voting vote, Context context) {
    Campaign after =
        campaign.afterVote(
            leader,
            vote.team(),
            vote.ballots().seatsThatPlayed(true, context),
            vote.ballots().seatsThatPlayed(false, context));
    if (after.proposals().getLast().approved()) {
      return with(after).enter(new Underway(vote.team(), Pile.empty()));
    }
    return after.isDeadlocked()
        ? with(after).end(Side.SPY, "rejections", context)
        : with(after).passLead();
  }

  private Plot countCards(Underway mission, Context context) {
    int fails = mission.cards().seatsThatPlayed(Card.FAIL, context).size();
    Campaign after = campaign.afterMission(mission.team(), fails);
    if (after.hasFailed()) {
      return with(after).end(Side.SPY, "failures", context);
    }
    if (!after.hasSucceeded()) {
      return with(after).passLead();
    }
    return cast.roles(context).contains(Role.COMMANDER)
        ? with(after).enter(new Accusing())
        : with(after).end(Side.RESISTANCE, "successes", context);
  }

  private Plot passLead() {
    int next = (leader + 1) % campaign.plan().players();
    return new Plot(cast, attendance, campaign, turn + 1, next, new Proposing());
  }

  private Plot end(Side winner, String reason, Context context) {
    return enter(new Ended(winner, reason, cast.roles(context), Optional.empty()));
  }
}
