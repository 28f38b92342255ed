package umpire.testkit.simulate.leak;

import java.util.List;
import java.util.stream.Stream;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.engine.json.SecretValue;

/** Makes small random changes to values. A list keeps its length, which games often disclose. */
final class ValueMutator {
  private final List<Object> corpus;
  private final Chance chance;

  /** Takes replacements from {@code corpus}: values that the game created, and so are valid. */
  ValueMutator(List<Object> corpus, Chance chance) {
    this.corpus = corpus;
    this.chance = chance;
  }

  /** Returns a mutation of {@code value}, or an equal value if the attempt finds no valid one. */
  Object mutateValue(Object value) {
    return switch (value) {
      case Boolean flag -> !flag;
      case Integer number -> number + generateDelta();
      case Long number -> number + generateDelta();
      case Double number -> number + chance.fraction() - 0.5;
      case String text ->
          corpus.isEmpty()
                  || !(chance.pick(corpus) instanceof String candidate)
                  || candidate.equals(text)
              ? replaceFirstCharacter(text)
              : candidate;
      case Enum<?> constant ->
          chance.pick(List.<Object>of((Object[]) constant.getDeclaringClass().getEnumConstants()));
      default -> {
        Object candidate = corpus.isEmpty() ? value : chance.pick(corpus);
        yield areCompatibleRecords(candidate, value)
                && !candidate.equals(value)
                && chance.below(2) == 0
            ? candidate
            : mutateOneChild(value);
      }
    };
  }

  Object mutateSecret(SecretValue<?> secret) {
    return new SecretValue<>(mutateValue(secret.value()), secret.knownBy(), secret.revealed());
  }

  @SuppressWarnings("unchecked") // Mutating a child preserves the class.
  <M> M mutateMove(M move) {
    return (M) (move instanceof Record ? mutateOneChild(move) : mutateValue(move));
  }

  private Object mutateOneChild(Object value) {
    List<Object> children = ValueTrees.listChildren(value);
    if (children.isEmpty() || value instanceof SecretValue) {
      return value;
    }
    int index = chance.below(children.size());
    return ValueTrees.withChildren(
            value, Lists.with(children, index, mutateValue(children.get(index))))
        .orElse(value);
  }

  private int generateDelta() {
    return (chance.below(2) == 0 ? 1 : -1) * chance.between(1, chance.pick(List.of(1, 3, 30)));
  }

  private static String replaceFirstCharacter(String text) {
    return text.isEmpty() ? "a" : (text.charAt(0) == 'a' ? "b" : "a") + text.substring(1);
  }

  /** Returns whether both are records of one class, or cases of one sealed interface. */
  private static boolean areCompatibleRecords(Object first, Object second) {
    return first instanceof Record
        && (first.getClass() == second.getClass()
            || Stream.of(first.getClass().getInterfaces())
                .anyMatch(type -> type.isSealed() && type.isInstance(second)));
  }
}
