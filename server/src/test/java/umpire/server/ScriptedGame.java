package umpire.server;

import umpire.api.Context;
import umpire.api.Manifest;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

/** A one-seat game that refuses each move with its {@code code}, or throws if that is empty. */
public final class ScriptedGame
    implements SimpleGame<ScriptedGame.State, ScriptedGame.Move, ScriptedGame.State> {
  public static final String SECRET = "swordfish";

  public record State(int seatCount) {}

  public record Move(String code) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("scripted", "Scripted", 1, 1);
  }

  @Override
  public State start(int seats, Context context) {
    return new State(seats);
  }

  @Override
  public Step<State> move(State state, int seat, Move move, Context context) {
    if (move.code().isEmpty()) {
      throw new IllegalStateException(SECRET, new ArithmeticException(SECRET));
    }
    return Step.refuse(move.code());
  }

  @Override
  public Status status(State state) {
    return Status.playing(0);
  }

  @Override
  public State view(State state, Viewer viewer) {
    return state;
  }

  @Override
  public boolean awaits(int seat, State view) {
    return true;
  }
}
