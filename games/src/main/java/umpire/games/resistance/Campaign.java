package umpire.games.resistance;

import java.util.List;
import umpire.api.Lists;
import umpire.games.resistance.View.Proposal;
import umpire.games.resistance.View.Report;

/** The public record of a match: every closed vote and every mission. */
record Campaign(Plan plan, List<Proposal> proposals, List<Report> missions) {
  static final int MISSIONS_TO_WIN = 3;

  static int count(List<Report> missions, boolean success) {
    int count = 0;
    for (Report report : missions) {
      count += report.success() == success ? 1 : 0;
    }
    return count;
  }

  boolean hasSucceeded() {
    return count(missions, true) == MISSIONS_TO_WIN;
  }

  boolean hasFailed() {
    return count(missions, false) == MISSIONS_TO_WIN;
  }

  boolean isDeadlocked() {
    return rejections() == plan.maxRejections();
  }

  int mission() {
    return hasSucceeded() || hasFailed() ? missions.size() : missions.size() + 1;
  }

  int teamSize() {
    return plan.teamSizes().get(mission() - 1);
  }

  int failsNeeded() {
    return plan.failsNeeded().get(mission() - 1);
  }

  int rejections() {
    int mission = mission();
    int count = 0;
    for (Proposal proposal : proposals) {
      count += proposal.mission() == mission && !proposal.approved() ? 1 : 0;
    }
    return count;
  }

  boolean isTeam(List<Integer> seats) {
    return seats.size() == teamSize()
        && plan.seats().stream().filter(seats::contains).count() == seats.size();
  }

  Campaign afterVote(
      int leader, List<Integer> team, List<Integer> approvals, List<Integer> refusals) {
    boolean approved = approvals.size() > refusals.size();
    var proposal = new Proposal(mission(), leader, team, approvals, refusals, approved);
    return new Campaign(plan, Lists.plus(proposals, proposal), missions);
  }

  Campaign afterMission(List<Integer> team, int fails) {
    var report = new Report(team, fails, fails < failsNeeded());
    return new Campaign(plan, proposals, Lists.plus(missions, report));
  }
}
