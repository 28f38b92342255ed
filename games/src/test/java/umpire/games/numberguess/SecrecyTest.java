package umpire.games.numberguess;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Lists;
import umpire.games.numberguess.NumberGuess.Guess;
import umpire.games.numberguess.NumberGuess.Lock;
import umpire.testkit.Player;
import umpire.testkit.Replay;
import umpire.testkit.Table;

class SecrecyTest {
  record Observed(
      List<String> ada,
      List<String> bo,
      List<String> spectator,
      List<List<Replay.Frame<View>>> replays) {}

  /**
   * Ada hides a number from 51 to 74, so Bo's guesses get the same answers whichever it is. The
   * others try all that they can to learn more. This is what each had seen just before the end.
   */
  static Observed whenAdaHides(int number) {
    var table = Table.of(new NumberGuess());
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    var spectator = table.spectator();
    ada.plays(new Lock(number));
    bo.tries(new Guess(60));
    bo.plays(new Lock(60));
    for (int guess : List.of(50, 75)) {
      bo.tries(new Guess(60));
      spectator.tries(new Guess(60));
      table.pass(Duration.ofSeconds(10));
      bo.tries(new Lock(60));
      bo.plays(new Guess(guess));
    }
    ada.plays(new Guess(ada.view().players().getFirst().low())).disconnects();
    bo.tries(new Guess(60));
    bo.disconnects().connects().timeLeft();
    table.crash(Duration.ofSeconds(1));
    List.of(ada, bo, spectator).forEach(Player::connects);
    bo.tries(new Guess(75));

    List<List<String>> live = Lists.map(List.of(ada, bo, spectator), Player::observed);
    ada.leaves();
    return new Observed(
        live.get(0),
        live.get(1),
        live.get(2),
        Lists.map(List.of(bo, spectator), viewer -> beforeTheEnd(viewer.replay())));
  }

  static List<Replay.Frame<View>> beforeTheEnd(Replay<View> replay) {
    return replay.frames().stream().filter(frame -> frame.outcome().isEmpty()).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {51, 61, 74})
  void matchesThatDifferOnlyInOneNumberLookTheSameToEveryoneElseUntilTheEnd(int other) {
    Observed one = whenAdaHides(60);
    Observed two = whenAdaHides(other);
    assertThat(two.bo()).isEqualTo(one.bo());
    assertThat(two.spectator()).isEqualTo(one.spectator());
    assertThat(two.replays()).isEqualTo(one.replays()).noneMatch(List::isEmpty);
    assertThat(two.ada()).isNotEqualTo(one.ada());
  }
}
