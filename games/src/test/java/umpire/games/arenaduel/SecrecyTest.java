package umpire.games.arenaduel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.games.arenaduel.ArenaDuel.Pick;
import umpire.testkit.Player;
import umpire.testkit.Replay;
import umpire.testkit.Table;

class SecrecyTest {
  record Observed(
      List<String> ada, List<String> bo, List<String> spectator, List<Replay<View>> replays) {}

  /**
   * Ada picks. The others try all that they can to learn what, and then the match ends unresolved.
   */
  static Observed whenAdaPicks(Action action) {
    var table = Table.of(new ArenaDuel());
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    var spectator = table.spectator();
    var stalePick = bo.prepares(new Pick(Action.ATTACK));
    table.pass(Duration.ofSeconds(3));
    ada.plays(new Pick(action));
    for (Action again : Action.values()) {
      ada.tries(new Pick(again));
      spectator.tries(new Pick(again));
    }
    assertThat(stalePick.send().awaitAnswer()).isEqualTo("STALE_TURN");
    bo.disconnects().connects().timeLeft();
    table.crash(Duration.ofSeconds(1));
    List.of(ada, bo, spectator).forEach(Player::connects);
    bo.leaves();
    return new Observed(
        ada.observed(),
        bo.observed(),
        spectator.observed(),
        List.of(bo.replay(), spectator.replay()));
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFEND", "SPECIAL"})
  void matchesThatDifferOnlyInOnePickLookTheSameToEveryoneElse(Action other) {
    Observed one = whenAdaPicks(Action.ATTACK);
    Observed two = whenAdaPicks(other);
    assertThat(two.bo()).isEqualTo(one.bo());
    assertThat(two.spectator()).isEqualTo(one.spectator());
    assertThat(two.replays()).isEqualTo(one.replays());
    assertThat(two.ada()).isNotEqualTo(one.ada());
  }
}
