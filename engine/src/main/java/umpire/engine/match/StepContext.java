package umpire.engine.match;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import umpire.api.Attendance;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Secret;
import umpire.engine.json.SecretValue;

/** The {@link Context} that the rules get for one event. */
public final class StepContext implements Context {
  private final MatchSetup setup;
  private final long position;
  private final long now;
  private final Attendance attendance;
  private final Optional<Integer> replayedVersion;
  private @Nullable Chance chance;

  public StepContext(MatchSetup setup, long position, long now, Attendance attendance) {
    this(setup, position, now, attendance, Optional.empty());
  }

  StepContext(
      MatchSetup setup,
      long position,
      long now,
      Attendance attendance,
      Optional<Integer> replayedVersion) {
    this.attendance = attendance;
    this.replayedVersion = replayedVersion;
    this.setup = setup;
    this.position = position;
    this.now = now;
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public int matchNumber() {
    return setup.number();
  }

  @Override
  public boolean isRated() {
    return setup.rated();
  }

  @Override
  public Attendance attendance() {
    return attendance;
  }

  @Override
  public Optional<Integer> replayedVersion() {
    return replayedVersion;
  }

  @Override
  public Chance chance() {
    if (chance == null) {
      chance = setup.seed().createRulesChance(position);
    }
    return chance;
  }

  @Override
  public <T> Secret<T> hide(T value, Collection<Integer> knownBy) {
    return new SecretValue<>(
        requireNonNull(value),
        List.copyOf(knownBy.size() > 1 ? new TreeSet<>(knownBy) : knownBy),
        false);
  }

  @Override
  public <T> T open(Secret<T> secret) {
    return ((SecretValue<T>) secret).value();
  }

  @Override
  public <T> Secret<T> reveal(Secret<T> secret) {
    return new SecretValue<>(open(secret), List.of(), true);
  }
}
