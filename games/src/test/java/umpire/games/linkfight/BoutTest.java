package umpire.games.linkfight;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.linkfight.Plans.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Status.Over;

class BoutTest {
  /** All 3⁵ ways to attack. */
  static List<String> everyAttack() {
    List<String> all = List.of("");
    for (int round = 0; round < 5; round++) {
      all =
          all.stream().flatMap(start -> Stream.of(start + "H", start + "M", start + "L")).toList();
    }
    return all;
  }

  /** Whatever the blocks, one attack in three meets each. */
  @ParameterizedTest
  @CsvSource({"HHHHH, HHHHH", "HMLLM, LHMHL"})
  void theCountsOverAll59049Cases(String creatorBlocks, String otherBlocks) {
    var counts = new HashMap<Over, Integer>();
    List<String> attacks = everyAttack();
    for (String creator : attacks) {
      for (String other : attacks) {
        Bout bout = Bout.between(List.of(plan(creator, creatorBlocks), plan(other, otherBlocks)));
        counts.merge(bout.result(), 1, Integer::sum);
      }
    }
    assertThat(counts)
        .isEqualTo(
            Map.of(
                new Over(List.of(0), "knockout"), 24_144,
                new Over(List.of(0), "rounds"), 28_674 - 24_144,
                new Over(List.of(1), "knockout"), 17_744,
                new Over(List.of(1), "rounds"), 22_274 - 17_744,
                new Over(List.of(), "rounds"), 8_101));
  }
}
