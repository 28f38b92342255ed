package umpire.testkit.simulate.leak;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import umpire.api.Attendance;
import umpire.api.Chance;
import umpire.api.Context;
import umpire.api.Secret;
import umpire.api.Viewer;
import umpire.engine.json.SecretValue;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.StepContext;

/** A {@link StepContext} decorator that records the secrets that the rules create and open. */
final class RecordingContext implements Context {
  private final Context delegate;
  private final List<SecretValue<?>> createdSecrets = new ArrayList<>();
  private final List<Secret<?>> openedSecrets = new ArrayList<>();

  RecordingContext(MatchSetup setup, long position, long now, Attendance attendance) {
    delegate = new StepContext(setup, position, now, attendance);
  }

  List<SecretValue<?>> getCreatedSecrets() {
    return List.copyOf(createdSecrets);
  }

  /**
   * Returns whether this step and the step of {@code other} differ in the secrets that they opened
   * or revealed, or in the secrets that they created for {@code viewer}.
   */
  boolean disclosesDifference(RecordingContext other, Viewer viewer) {
    return !openedSecrets.equals(other.openedSecrets)
        || !listSecretsKnownTo(viewer).equals(other.listSecretsKnownTo(viewer));
  }

  private List<SecretValue<?>> listSecretsKnownTo(Viewer viewer) {
    return createdSecrets.stream().filter(secret -> viewer.peek(secret).isPresent()).toList();
  }

  @Override
  public long now() {
    return delegate.now();
  }

  @Override
  public int matchNumber() {
    return delegate.matchNumber();
  }

  @Override
  public boolean isRated() {
    return delegate.isRated();
  }

  @Override
  public Attendance attendance() {
    return delegate.attendance();
  }

  @Override
  public Chance chance() {
    return delegate.chance();
  }

  @Override
  public <T> Secret<T> hide(T value, Collection<Integer> knownBy) {
    Secret<T> secret = delegate.hide(value, knownBy);
    createdSecrets.add((SecretValue<T>) secret);
    return secret;
  }

  @Override
  public <T> T open(Secret<T> secret) {
    openedSecrets.add(secret);
    return delegate.open(secret);
  }

  @Override
  public <T> Secret<T> reveal(Secret<T> secret) {
    openedSecrets.add(secret);
    return delegate.reveal(secret);
  }
}
