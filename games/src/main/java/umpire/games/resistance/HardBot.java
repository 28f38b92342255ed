package umpire.games.resistance;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.games.resistance.View.Proposal;

/**
 * Backs the teams that it trusts most. A spy proposes and votes as a rebel in its seat would, until
 * the match hangs on it, and a commander often does too, to stay hidden from the assassin.
 */
record HardBot(int seat, View view, Chance chance) implements Mind {
  /** A team is good enough if it is trusted this much, as a share of the trust in the best. */
  private static final double GOOD_ENOUGH = 0.6;

  @Override
  public List<Integer> team() {
    Suspicion pose = pose();
    List<Group> teams = teams();
    if (isSpy()) {
      Group cell = Group.of(cell());
      int planted = Math.min(view.failsNeeded(), cell().size());
      teams =
          teams.stream().filter(team -> team.has(seat) && team.shared(cell) >= planted).toList();
    }
    return best(teams, pose::trustIn).seats();
  }

  @Override
  public boolean approves() {
    Group team = Group.of(view.team());
    if (isSpy()) {
      boolean doomed = Suspicion.of(seat, view).trustIn(team) < 0.5;
      if (view.isOneShortOf(!doomed)) {
        return doomed;
      }
      if (doomed && team.has(seat)) {
        return true;
      }
    }
    if (view.isLastProposal() || view.leader() == seat) {
      return true;
    }
    Suspicion pose = pose();
    // Before the first mission there is nothing to go on, and only a mission will change that.
    double bar =
        view.missions().isEmpty()
            ? 0
            : GOOD_ENOUGH * teams().stream().mapToDouble(pose::trustIn).max().orElseThrow();
    return pose.trustIn(team) > bar;
  }

  @Override
  public boolean sabotages() {
    List<Integer> aboard = view.team().stream().filter(cell()::contains).toList();
    if (view.isOneShortOf(true) || view.isOneShortOf(false)) {
      return aboard.size() >= view.failsNeeded() || me().role() == Role.BLIND_SPY;
    }
    // So early one fail is enough, and a second would give two spies away.
    boolean first = aboard.getFirst() == seat;
    boolean liesLow = view.mission() == 1 && view.teamSize() == 2 && chance.below(2) == 0;
    return first && !liesLow;
  }

  /** Of those who may be in the resistance, the one whose votes look best informed. */
  @Override
  public int target() {
    Suspicion truth = Suspicion.of(seat, view);
    List<Integer> suspects =
        view.plan().seats().stream().filter(other -> !cell().contains(other)).toList();
    return best(suspects, other -> insight(other, truth));
  }

  private double insight(int other, Suspicion truth) {
    double insight = 0;
    for (Proposal proposal : view.proposals()) {
      Group team = Group.of(proposal.team());
      double clean = truth.chanceThat(spies -> spies.shared(team) == 0);
      insight += proposal.approvals().contains(other) ? clean : 1 - clean;
    }
    return insight * truth.chanceThat(spies -> !spies.has(other));
  }

  /** The beliefs that it acts on in public. */
  private Suspicion pose() {
    boolean hides =
        me().role() == Role.COMMANDER && !view.isOneShortOf(false) && chance.below(2) == 0;
    return isSpy() || hides ? Suspicion.ofRebel(seat, view) : Suspicion.of(seat, view);
  }

  private boolean isSpy() {
    return me().side() == Side.SPY;
  }

  /** A spy's own seat, and the others that it knows of. */
  private List<Integer> cell() {
    return Lists.plus(me().sees(), seat);
  }

  private List<Group> teams() {
    return Group.all(view.plan().players(), view.teamSize());
  }

  /** Ties are broken at random. */
  private <T> T best(List<T> choices, ToDoubleFunction<T> score) {
    return Collections.max(chance.shuffle(choices), Comparator.comparingDouble(score));
  }
}
