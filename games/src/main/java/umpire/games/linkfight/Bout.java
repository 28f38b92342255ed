package umpire.games.linkfight;

import java.util.ArrayList;
import java.util.List;
import umpire.api.Lists;
import umpire.api.Status;
import umpire.games.linkfight.LinkFight.Plan;
import umpire.games.linkfight.View.Blow;

/** What comes of two plans. There is no chance in it. */
record Bout(List<Blow> blows) {
  static final int ROUNDS = 5;
  private static final int FULL_ENERGY = 100;
  private static final int DAMAGE = 25;

  /** The plans are by seat, and seat 0 strikes first in every round. */
  static Bout between(List<Plan> plans) {
    var blows = new ArrayList<Blow>();
    List<Integer> energy = List.of(FULL_ENERGY, FULL_ENERGY);
    for (int i = 0; i < 2 * ROUNDS && !energy.contains(0); i++) {
      int round = i / 2;
      int attacker = i % 2;
      int defender = 1 - attacker;
      Height attack = plans.get(attacker).attacks().get(round);
      Height block = plans.get(defender).blocks().get(round);
      boolean hit = attack != block;
      if (hit) {
        energy = Lists.with(energy, defender, energy.get(defender) - DAMAGE);
      }
      blows.add(new Blow(round + 1, attacker, attack, block, hit, energy));
    }
    return new Bout(List.copyOf(blows));
  }

  Status.Over result() {
    List<Integer> energy = blows.getLast().energy();
    int lead = energy.get(0) - energy.get(1);
    return new Status.Over(
        lead == 0 ? List.of() : List.of(lead > 0 ? 0 : 1),
        energy.contains(0) ? "knockout" : "rounds");
  }
}
