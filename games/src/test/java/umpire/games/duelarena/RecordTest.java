package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Effect;
import umpire.api.Outcome;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.MyDuel;
import umpire.testkit.RecordedResult;
import umpire.testkit.Table;

/** What a duel adds to its players' records. */
class RecordTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDuelIsKeptWithItsStakesAndRatedOnlyInThePublicWorld(boolean isPublic) {
    var table = Table.of(Yard.GAME);
    Yard yard = new Yard(isPublic ? table.publicWorld() : table).fight();
    yard.ada.leaves();
    List<RecordedResult> results = yard.table.results();

    assertThat(results).singleElement().matches(scored -> scored.rated() == isPublic);
    assertThat(results.getFirst().outcome())
        .isEqualTo(new Outcome(List.of(yard.bo.seat()), "disconnect"));
    assertThat(results.getFirst().sides())
        .map(side -> side.player().orElseThrow() + side.stakes())
        .containsExactly(
            yard.ada.id() + List.of(new Effect.Stake("coins", "Coins", 1000)),
            yard.bo.id() + List.of(new Effect.Stake("ruby", "Ruby", 3)));
  }

  @Test
  void aCancelledDuelIsNotKept() {
    Yard yard = new Yard(Table.of(Yard.GAME).publicWorld()).reach(DuelState.COUNTDOWN);
    yard.ada.plays(new Move.Cancel());
    assertThat(yard.table.results()).isEmpty();
  }

  @Test
  void aDuelWithTheSparringPartnerIsNotRated() {
    Yard yard = new Yard(Table.of(Yard.GAME).publicWorld());
    yard.ada.plays(new Move.Challenge(Yard.PARTNER));
    yard.until(() -> {
      Optional<MyDuel> duel = yard.ada.view().duel();
      duel.filter(open -> open.state().isSetUp() && !open.iAccepted())
          .ifPresent(open -> Yard.accept(yard.ada));
      return duel.filter(open -> open.state() == DuelState.FIGHTING).isPresent();
    });
    yard.ada.plays(new Move.Forfeit());
    assertThat(yard.table.results()).singleElement().matches(scored -> !scored.rated());
  }
}
