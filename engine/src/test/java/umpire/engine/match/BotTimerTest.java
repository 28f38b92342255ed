package umpire.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import umpire.engine.fixture.VoteGame;

class BotTimerTest {
  private static final GameDefinition GAME =
      new GameDefinition(new VoteGame(VoteGame.createManifest(2)));
  private static final SeatView FIRST_VIEW = new SeatView("1", true);
  private static final SeatView SECOND_VIEW = new SeatView("2", true);

  private final BotTimer timer = new BotTimer();

  @Test
  void delayStartsWhenTheSeatIsFirstAwaitedAndEndsWhenItIsNot() {
    timer.update(GAME, "easy", FIRST_VIEW, 100);
    timer.update(GAME, "easy", SECOND_VIEW, 600);
    assertThat(timer.getPlayTime()).isEqualTo(1100);

    timer.update(GAME, "easy", new SeatView("3", false), 700);
    assertThat(timer.getPlayTime()).isEqualTo(BotTimer.NEVER);
  }

  @Test
  void botThatPassedWaitsForItsViewToChange() {
    timer.recordPass(FIRST_VIEW);
    timer.update(GAME, "easy", FIRST_VIEW, 100);
    assertThat(timer.getPlayTime()).isEqualTo(BotTimer.NEVER);

    timer.update(GAME, "easy", SECOND_VIEW, 200);
    assertThat(timer.getPlayTime()).isEqualTo(1200);
  }
}
