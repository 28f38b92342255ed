package umpire.engine.room.play;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Context;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.api.Require;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Player;
import umpire.testkit.Table;

class RulesErrorTest {
  @Test
  void rulesErrorEndsOnlyItsOwnMatchAndAllowsARematch() {
    var table = VoteGame.createTable(2);
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    var otherRoomPlayer = table.another().start("Cy", "Di").getFirst();
    ada.plays(new Cast(VoteGame.THROWING_NUMBER));

    assertThat(bo.outcome()).isEqualTo(Outcome.RULES_ERROR);
    assertThat(otherRoomPlayer.tries(new Cast(1))).isEqualTo(OK);
    table.crash(Duration.ZERO);
    assertThat(bo.connects().outcome()).isEqualTo(Outcome.RULES_ERROR);
    ada.connects().requestsRematch();
    assertThat(bo.requestsRematch().view().round()).isZero();
  }

  static Stream<Function<VoteGame.State, Step<VoteGame.State>>> listInvalidTimeUpHandlers() {
    return Stream.of(
        Step::next,
        _ -> null,
        _ -> Step.next(null),
        _ -> Step.refuse("NO"),
        _ -> Step.refuse(null),
        _ -> {
          throw new StackOverflowError();
        });
  }

  @ParameterizedTest
  @MethodSource("listInvalidTimeUpHandlers")
  void contractViolationIsARulesError(Function<VoteGame.State, Step<VoteGame.State>> handler) {
    var table =
        Table.of(
            new VoteGame(VoteGame.createManifest(2)) {
              @Override
              public Step<State> step(State state, Event<Cast> event, Context context) {
                return handler.apply(state);
              }
            });
    var player = table.start("Ada", "Bo").getFirst();
    table.pass(ofSeconds(10));

    assertThat(player.outcome()).isEqualTo(Outcome.RULES_ERROR);
  }

  @Test
  void exceptionInViewIsARulesError() {
    var game =
        new VoteGame(VoteGame.createManifest(2)) {
          @Override
          public View view(State state, Viewer viewer) {
            Require.that(state.casts().getFirst().isEmpty(), "deliberate failure");
            return super.view(state, viewer);
          }
        };
    var players = Table.of(game).start("Ada", "Bo");
    players.getFirst().plays(new Cast(1));

    assertThat(players).map(Player::outcome).containsOnly(Outcome.RULES_ERROR);
  }

  @Test
  void effectInAGameWithNoEconomyIsARulesError() {
    var game =
        new VoteGame(VoteGame.createManifest(2)) {
          @Override
          public Step<State> step(State state, Event<Cast> event, Context context) {
            return Step.next(state, List.of(new Effect.SaveProfile(0, new Cast(1))));
          }
        };
    var player = Table.of(game).start("Ada", "Bo").getFirst();

    assertThat(player.plays(new Cast(1)).outcome()).isEqualTo(Outcome.RULES_ERROR);
  }
}
