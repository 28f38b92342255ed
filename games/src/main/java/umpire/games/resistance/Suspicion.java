package umpire.games.resistance;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import umpire.games.resistance.View.Identity;
import umpire.games.resistance.View.Proposal;
import umpire.games.resistance.View.Report;

/** Every possible set of spies, weighed by how well it explains the missions and the votes. */
final class Suspicion {
  /** How often a spy on a team is taken to play a fail. */
  private static final double SABOTAGE = 0.7;

  /** How much likelier a spy is than anyone else to propose or vote as suits the spies. */
  private static final double PARTISAN = 1.2;

  /** How much likelier a spy is to refuse a mission's last proposal. */
  private static final double WRECKING = 3;

  /** The weight left to a set that makes a bodyguard's only charge the false commander. */
  private static final double UNLIKELY = 0.05;

  private record Theory(Group spies, double weight) {}

  private final View view;
  private final List<Theory> theories;
  private final double total;

  private Suspicion(View view, ToDoubleFunction<Group> prior) {
    this.view = view;
    theories =
        Group.all(view.plan().players(), view.plan().spies()).stream()
            .map(spies -> new Theory(spies, prior.applyAsDouble(spies) * likelihood(spies, view)))
            .filter(theory -> theory.weight() > 0)
            .toList();
    total = weightWhere(spies -> true);
  }

  /** What a plain rebel in this seat would think. */
  static Suspicion ofRebel(int seat, View view) {
    return new Suspicion(view, spies -> spies.has(seat) ? 0 : 1);
  }

  /** What this seat thinks, given all that its role has shown it. */
  static Suspicion of(int seat, View view) {
    Identity me = view.me().orElseThrow();
    Group seen = Group.of(me.sees());
    boolean guard = me.role() == Role.BODYGUARD;
    int spiesSeen = guard ? Math.max(0, me.sees().size() - 1) : me.sees().size();
    return new Suspicion(
        view,
        spies -> {
          if (spies.has(seat) != (me.side() == Side.SPY)) {
            return 0;
          }
          if (spies.shared(seen) == spiesSeen) {
            return 1;
          }
          return guard && me.sees().size() == 1 ? UNLIKELY : 0;
        });
  }

  /** The chance that a team has too few spies to fail this mission; 0 if no theory is left. */
  double trustIn(Group team) {
    return chanceThat(spies -> spies.shared(team) < view.failsNeeded());
  }

  double chanceThat(Predicate<Group> holds) {
    return theories.isEmpty() ? 0 : weightWhere(holds) / total;
  }

  private double weightWhere(Predicate<Group> holds) {
    double sum = 0;
    for (Theory theory : theories) {
      sum += holds.test(theory.spies()) ? theory.weight() : 0;
    }
    return sum;
  }

  private static double likelihood(Group spies, View view) {
    double likelihood = 1;
    for (Report report : view.missions()) {
      likelihood *= chanceOfFails(report.fails(), spies.shared(Group.of(report.team())));
    }
    int attempt = 0;
    for (Proposal proposal : view.proposals()) {
      attempt++;
      likelihood *=
          attempt == view.plan().maxRejections()
              ? StrictMath.pow(WRECKING, spies.shared(Group.of(proposal.refusals())))
              : partisanship(spies, proposal);
      attempt = proposal.approved() ? 0 : attempt;
    }
    return likelihood;
  }

  /** The binomial chance of so many fails from so many spies. */
  private static double chanceOfFails(int fails, int spies) {
    if (fails > spies) {
      return 0;
    }
    double ways = 1;
    for (int i = 0; i < fails; i++) {
      ways = ways * (spies - i) / (i + 1);
    }
    return ways * StrictMath.pow(SABOTAGE, fails) * StrictMath.pow(1 - SABOTAGE, spies - fails);
  }

  /** Spies tend to back a team that holds one of them, and to oppose any other. */
  private static double partisanship(Group spies, Proposal proposal) {
    int backing =
        spies.shared(Group.of(proposal.approvals()))
            - spies.shared(Group.of(proposal.refusals()))
            + (spies.has(proposal.leader()) ? 1 : 0);
    boolean infiltrated = spies.shared(Group.of(proposal.team())) > 0;
    return StrictMath.pow(PARTISAN, infiltrated ? backing : -backing);
  }
}
