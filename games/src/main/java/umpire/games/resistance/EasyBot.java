package umpire.games.resistance;

import java.util.List;
import umpire.api.Chance;

/** Plays any legal move, each as likely as the next. */
record EasyBot(int seat, View view, Chance chance) implements Mind {
  @Override
  public List<Integer> team() {
    return chance.shuffle(view.plan().seats()).subList(0, view.teamSize());
  }

  @Override
  public boolean approves() {
    return chance.below(2) == 0;
  }

  @Override
  public boolean sabotages() {
    return chance.below(2) == 0;
  }

  @Override
  public int target() {
    return chance.pick(view.plan().seats().stream().filter(other -> other != seat).toList());
  }
}
