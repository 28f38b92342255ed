package umpire.games.duelarena.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SortedArrayMapTest {
  private final SortedArrayMap<Integer, String> map =
      SortedArrayMap.from(new TreeMap<>(Map.of(1, "a", 3, "b", 5, "c")));

  @Test
  void randomUpdatesMatchATreeMapAndLeaveThePreviousMapUnchanged() {
    var random = new SplittableRandom(1);
    var expected = new TreeMap<Integer, Integer>();
    SortedArrayMap<Integer, Integer> actual = SortedArrayMap.from(expected);
    for (int value = 0; value < 300; value++) {
      SortedArrayMap<Integer, Integer> previous = actual;
      var previousExpected = new TreeMap<>(expected);
      int key = random.nextInt(12);
      if (random.nextBoolean()) {
        expected.put(key, value);
        actual = actual.withEntry(key, value);
      } else {
        expected.remove(key);
        actual = actual.withoutKey(key);
      }

      assertThat(List.copyOf(actual.entrySet())).isEqualTo(List.copyOf(expected.entrySet()));
      assertThat(actual.get(key)).isEqualTo(expected.get(key));
      assertThat(previous).isEqualTo(previousExpected).hasSameHashCodeAs(previousExpected);
    }
  }

  @Test
  void anUpdateThatChangesNothingReturnsTheSameMap() {
    assertThat(map.withEntry(3, "b")).isSameAs(map);
    assertThat(map.withoutKey(2)).isSameAs(map);
    assertThat(SortedArrayMap.from(map)).isSameAs(map);
  }

  @Test
  void aRangeIncludesItsLowerBoundAndExcludesItsUpperBound() {
    assertThat(map.subMap(1, 5)).containsOnlyKeys(1, 3);
    assertThat(map.headMap(4).lastKey()).isEqualTo(3);
    assertThat(map.tailMap(2).firstKey()).isEqualTo(3);
    assertThatThrownBy(map.tailMap(6)::firstKey).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void itCannotBeModified() {
    List<Runnable> modifications =
        List.of(
            () -> map.put(2, "d"),
            () -> map.remove(1),
            () -> map.replaceAll((_, _) -> "d"),
            map::clear);

    for (Runnable modification : modifications) {
      assertThatThrownBy(modification::run).isInstanceOf(UnsupportedOperationException.class);
    }
  }
}
