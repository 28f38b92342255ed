package umpire.games.linkfight;

import java.util.List;
import umpire.games.linkfight.LinkFight.Plan;

/** Plans in shorthand, a letter a round: {@code plan("HMLLM", "LLLLL")}. */
final class Plans {
  private Plans() {}

  static Plan plan(String attacks, String blocks) {
    return new Plan(heights(attacks), heights(blocks));
  }

  private static List<Height> heights(String letters) {
    return letters.chars().mapToObj(letter -> Height.values()["HML".indexOf(letter)]).toList();
  }
}
