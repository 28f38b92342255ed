package umpire.games.duelarena;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.api.Secret;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.games.duelarena.view.View;

/** Calls the rules directly, with no room, no JSON and no secrecy. */
final class BareWorld implements Context {
  private record PlainSecret<T>(T value) implements Secret<T> {}

  private record PlainViewer(Optional<Integer> seat) implements Viewer {
    @Override
    public <T> Optional<T> peek(Secret<T> secret) {
      return Optional.of(((PlainSecret<T>) secret).value());
    }
  }

  WorldState state = WorldState.createEmpty();
  List<Effect> effects = List.of();
  Optional<Integer> replayedVersion = Optional.empty();

  private final Chance chance;
  private long now;

  BareWorld(long seed) {
    chance = new SplittableRandom(seed)::nextLong;
  }

  /** Returns false if the rules refuse {@code event}. */
  boolean tryApplyEvent(Event<Move> event) {
    if (Yard.GAME.step(state, event, this) instanceof Step.Next<WorldState> next) {
      state = next.state();
      effects = next.effects();
      return true;
    }
    return false;
  }

  void applyEvent(Event<Move> event) {
    if (!tryApplyEvent(event)) {
      throw new AssertionError("the rules refused " + event);
    }
  }

  void runTick() {
    now += Ticks.MS;
    applyEvent(new Event.TimeUp<>());
  }

  View getView(int seat) {
    return Yard.GAME.view(state, new PlainViewer(Optional.of(seat)));
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public Optional<Integer> replayedVersion() {
    return replayedVersion;
  }

  @Override
  public int matchNumber() {
    return 1;
  }

  @Override
  public Chance chance() {
    return chance;
  }

  @Override
  public <T> Secret<T> hide(T value, Collection<Integer> knownBy) {
    return new PlainSecret<>(value);
  }

  @Override
  public <T> T open(Secret<T> secret) {
    return ((PlainSecret<T>) secret).value();
  }

  @Override
  public <T> Secret<T> reveal(Secret<T> secret) {
    return secret;
  }
}
