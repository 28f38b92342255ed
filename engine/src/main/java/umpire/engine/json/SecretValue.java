package umpire.engine.json;

import java.util.List;
import umpire.api.Secret;

/**
 * The engine's implementation of {@link Secret}. Games cannot refer to this type, and so cannot
 * read {@code value} directly. The component names are part of the stored format.
 *
 * @param knownBy the seats that may see the value, in ascending order
 */
public record SecretValue<T>(T value, List<Integer> knownBy, boolean revealed)
    implements Secret<T> {
  @Override
  public boolean equals(Object other) {
    return other instanceof SecretValue<?> that
        && value.equals(that.value)
        && knownBy.equals(that.knownBy)
        && revealed == that.revealed;
  }

  @Override
  public int hashCode() {
    return 0;
  }

  @Override
  public String toString() {
    return "Secret";
  }
}
