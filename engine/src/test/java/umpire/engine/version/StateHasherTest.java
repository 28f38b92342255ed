package umpire.engine.version;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import umpire.api.Secret;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.SecretValue;
import umpire.engine.value.ValueType;

class StateHasherTest {
  enum Suit {
    CLUBS,
    HEARTS
  }

  sealed interface Phase {}

  record Waiting() implements Phase {}

  record Paused() implements Phase {}

  record Playing(Optional<Integer> seat, double odds) implements Phase {}

  record State(
      List<Integer> chips,
      SortedMap<Integer, List<Phase>> phases,
      SortedSet<Suit> suits,
      Secret<String> word,
      boolean over) {}

  record Before(int chips) {}

  record After(int chips, int rake, List<Integer> history) {}

  private static long computeHash(Object state) {
    return StateHasher.computeDifference(
        JsonCodec.of(state.getClass()).getValueType(), null, state);
  }

  /** Draws from few values, so that equal and nearly equal states are common. */
  private static State mutateState(State state, Random random) {
    var phases = new TreeMap<>(state.phases());
    var suits = new TreeSet<>(state.suits());
    List<Phase> allPhases =
        List.of(
            new Waiting(),
            new Paused(),
            new Playing(Optional.empty(), 0),
            new Playing(Optional.of(0), 0),
            new Playing(Optional.of(0), 0.5));
    switch (random.nextInt(4)) {
      case 0 ->
          phases.put(
              random.nextInt(3), allPhases.subList(random.nextInt(3), 2 + random.nextInt(4)));
      case 1 -> phases.remove(random.nextInt(3));
      case 2 -> suits.add(Suit.values()[random.nextInt(2)]);
      default -> suits.remove(Suit.values()[random.nextInt(2)]);
    }
    return new State(
        random.nextBoolean()
            ? state.chips()
            : random.ints(random.nextInt(3), 0, 2).boxed().toList(),
        phases,
        suits,
        random.nextBoolean()
            ? state.word()
            : new SecretValue<>("a".repeat(random.nextInt(2)), List.of(0), random.nextBoolean()),
        random.nextBoolean());
  }

  @Test
  void incrementalHashEqualsTheFullHashAndSeparatesUnequalStates() {
    var random = new Random(1);
    var state =
        new State(
            List.of(),
            new TreeMap<>(),
            new TreeSet<>(),
            new SecretValue<>("", List.of(), false),
            false);
    ValueType type = JsonCodec.of(State.class).getValueType();
    long hash = computeHash(state);
    var statesByHash = new HashMap<Long, State>();
    for (int step = 0; step < 5000; step++) {
      State next = mutateState(state, random);
      hash += StateHasher.computeDifference(type, state, next);
      state = next;
      assertThat(hash).isEqualTo(StateHasher.computeDifference(type, null, state));
      assertThat(statesByHash.computeIfAbsent(hash, _ -> next)).isEqualTo(state);
    }
    assertThat(new HashSet<>(statesByHash.values())).hasSameSizeAs(statesByHash.keySet());
  }

  /** Stores hold digests of this hash, so a change here would suspend their matches. */
  @Test
  void hashIsPinned() {
    var state =
        new State(
            List.of(1, 0),
            new TreeMap<>(Map.of(2, List.of(new Playing(Optional.of(1), 0.5)))),
            new TreeSet<>(Set.of(Suit.HEARTS)),
            new SecretValue<>("é", List.of(1), false),
            true);
    assertThat(computeHash(state)).isEqualTo(-2280668781154792634L);
  }

  @Test
  void addedEmptyFieldsKeepTheHash() {
    assertThat(computeHash(new After(5, 0, List.of()))).isEqualTo(computeHash(new Before(5)));
    assertThat(computeHash(new After(5, 1, List.of()))).isNotEqualTo(computeHash(new Before(5)));
  }

  @Test
  void nullComponentIsNamed() {
    assertThatThrownBy(() -> computeHash(new After(5, 0, null)))
        .hasMessage("After.history must not be null");
  }
}
