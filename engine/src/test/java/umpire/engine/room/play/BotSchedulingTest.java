package umpire.engine.room.play;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import umpire.api.Bot;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.testkit.Table;

class BotSchedulingTest {
  @Test
  void botMovesAfterItsDelay() {
    var table = VoteGame.createTable(2);
    var ada = table.seat("Ada").addsBot("easy");
    table.pass(ofMillis(999));
    assertThat(ada.view().hasCast()).containsExactly(false, false);

    table.pass(ofMillis(1));
    assertThat(ada.view().hasCast()).containsExactly(false, true);
  }

  /** Otherwise the time that the strategy takes would reveal something about the bot's secrets. */
  @Test
  void botComputesItsMoveBeforeItsDelayEnds() {
    var strategyCallCount = new AtomicInteger();
    var table =
        Table.of(
            new VoteGame(VoteGame.createManifest(2)) {
              @Override
              public List<Bot<View, Cast>> bots() {
                return List.of(
                    new Bot<>(
                        "easy",
                        ofSeconds(1),
                        (_, _, _) -> Optional.of(new Cast(strategyCallCount.incrementAndGet()))));
              }
            });
    var ada = table.seat("Ada").addsBot("easy");

    table.pass(ofMillis(900));
    assertThat(strategyCallCount).hasValue(1);
    assertThat(ada.view().hasCast()).containsExactly(false, false);
  }
}
