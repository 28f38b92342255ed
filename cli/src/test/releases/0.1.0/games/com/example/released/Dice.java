package com.example.released;

import java.util.Collections;
import java.util.List;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Secret;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/** Each seat rolls once, in seat order. The first seat with the highest face wins. */
public final class Dice implements SimpleGame<Dice.State, Dice.Roll, Dice.View> {
  public record Roll() {}

  public record State(int seatCount, Secret<List<Integer>> faces, List<Integer> rolls) {}

  public record View(List<Integer> rolls, boolean facesVisible) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("dice", "Dice", 2, 4);
  }

  @Override
  public State start(int seats, Context context) {
    List<Integer> faces = context.chance().shuffle(List.of(1, 2, 3, 4, 5, 6));
    return new State(seats, context.hide(faces, List.of()), List.of());
  }

  @Override
  public Step<State> move(State state, int seat, Roll roll, Context context) {
    if (seat != state.rolls().size()) {
      return Step.refuse("NOT_YOUR_TURN");
    }
    Chance chance = context.chance();
    List<Integer> faces = context.open(state.faces());
    int face = chance.fraction() < 0.5 ? chance.pick(faces) : faces.get(chance.below(6));
    return Step.next(new State(state.seatCount(), state.faces(), Lists.plus(state.rolls(), face)));
  }

  @Override
  public View view(State state, Viewer viewer) {
    return new View(state.rolls(), viewer.peek(state.faces()).isPresent());
  }

  @Override
  public Status status(State state) {
    List<Integer> rolls = state.rolls();
    return rolls.size() < state.seatCount()
        ? Status.playing(rolls.size())
        : new Status.Over(List.of(rolls.indexOf(Collections.max(rolls))), "highest-face");
  }

  @Override
  public boolean awaits(int seat, View view) {
    return seat == view.rolls().size();
  }
}
