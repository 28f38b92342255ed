package umpire.games.resistance;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What the number of players decides. The lists have an entry for each mission.
 *
 * @param maxRejections so many within one mission win for the spies
 */
public record Plan(
    int players, int spies, List<Integer> teamSizes, List<Integer> failsNeeded, int maxRejections) {

  static final int MIN_PLAYERS = 5;
  static final int MAX_PLAYERS = 12;

  static Plan of(int players) {
    return switch (players) {
      case 5 -> row(players, 2, List.of(2, 3, 2, 3, 3));
      case 6 -> row(players, 2, List.of(2, 3, 4, 3, 4));
      case 7 -> row(players, 3, List.of(2, 3, 3, 4, 4));
      case 8, 9 -> row(players, 3, List.of(3, 4, 4, 5, 5));
      case 10 -> row(players, 4, List.of(3, 4, 4, 5, 5));
      case 11 -> row(players, 4, List.of(4, 5, 5, 5, 6));
      case 12 -> row(players, 5, List.of(4, 5, 5, 6, 6));
      default -> throw new IllegalArgumentException("there is no plan for " + players + " players");
    };
  }

  private static Plan row(int players, int spies, List<Integer> teamSizes) {
    return new Plan(players, spies, teamSizes, List.of(1, 1, 1, players >= 7 ? 2 : 1, 1), 5);
  }

  List<Integer> seats() {
    return IntStream.range(0, players).boxed().toList();
  }

  int sizeOf(Side side) {
    return side == Side.SPY ? spies : players - spies;
  }
}
