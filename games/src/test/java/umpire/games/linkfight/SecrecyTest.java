package umpire.games.linkfight;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.linkfight.Plans.plan;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.games.linkfight.LinkFight.Move;
import umpire.games.linkfight.LinkFight.Plan;
import umpire.testkit.Player;
import umpire.testkit.Replay;
import umpire.testkit.Table;

class SecrecyTest {
  record Observed(
      List<String> ada, List<String> bo, List<String> spectator, List<Replay<View>> replays) {}

  /** Ada makes a link. The others try all that they can to learn her plan, and then it ends. */
  static Observed whenAdaPlans(Plan plan, boolean answered) {
    var table = Table.of(new LinkFight());
    var ada = table.guest("Ada").joins(plan);
    var bo = table.guest("Bo");
    var spectator = table.spectator();
    Move probe = plan("HHHHH", "HHHHH");
    bo.triesToJoin(Optional.empty());
    bo.triesToJoinWithJson("{\"type\":\"plan\"}");
    bo.tries(probe);
    spectator.triesToJoin(Optional.of(probe));
    ada.tries(probe);
    bo.disconnects().connects().timeLeft();
    table.crash(Duration.ofSeconds(1));
    List.of(ada, bo, spectator).forEach(Player::connects);
    if (answered) {
      bo.joins(probe);
    } else {
      ada.leaves();
    }
    return new Observed(
        ada.observed(),
        bo.observed(),
        spectator.observed(),
        List.of(bo.replay(), spectator.replay()));
  }

  static void assertOnlyAdaCanTell(Observed one, Observed two) {
    assertThat(two.bo()).isEqualTo(one.bo());
    assertThat(two.spectator()).isEqualTo(one.spectator());
    assertThat(two.replays()).isEqualTo(one.replays());
    assertThat(two.ada()).isNotEqualTo(one.ada());
  }

  @ParameterizedTest
  @CsvSource({"LLLLL, HHHHH", "HHHHH, MMMMM", "MLHML, LMHLM"})
  void unansweredLinksThatDifferOnlyInThePlanLookTheSameToEveryoneElse(
      String attacks, String blocks) {
    assertOnlyAdaCanTell(
        whenAdaPlans(plan("HHHHH", "HHHHH"), false), whenAdaPlans(plan(attacks, blocks), false));
  }

  @Test
  void whatWasPlannedForAfterTheKnockoutIsInNoFrame() {
    assertOnlyAdaCanTell(
        whenAdaPlans(plan("LLLLH", "HHHHH"), true), whenAdaPlans(plan("LLLLM", "HHHLL"), true));
  }
}
