package umpire.testkit;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.api.Outcome;
import umpire.testkit.RaceGame.Add;
import umpire.testkit.RaceGame.View;

class PlayerTest {
  private final Table<RaceGame.Options, Add, View> table = Table.of(new RaceGame());
  private final Player<Add, View> ada = table.seat("Ada");
  private final Player<Add, View> bo = table.seat("Bo");

  @Test
  void refusedCommandThrowsWithThePlayerAndTheCode() {
    assertThatThrownBy(bo::starts)
        .isInstanceOf(AssertionError.class)
        .hasMessage("Bo was refused: NOT_HOST");
  }

  @Test
  void triesToReturnsTheAnswerOfAnyCommand() {
    assertThat(bo.triesTo(Player::starts)).isEqualTo("NOT_HOST");
    assertThat(ada.triesTo(Player::starts)).isEqualTo(OK);
    assertThat(bo.room().status()).isEqualTo(RoomView.Status.PLAYING);
  }

  @Test
  void triesToPropagatesAssertionErrorsThatAreNotRefusals() {
    assertThatThrownBy(() -> ada.triesTo(Player::outcome)).isInstanceOf(AssertionError.class);
  }

  @Test
  void roomShowsStatusSeatsHostOptionsAndChat() {
    ada.configures("{\"target\":7}").addsBot("idle");
    bo.chats("hi").disconnects();

    assertThat(ada.room())
        .isEqualTo(
            new RoomView(
                RoomView.Status.LOBBY,
                false,
                List.of(
                    new RoomView.Seat(0, "Ada", true, false, 0),
                    new RoomView.Seat(1, "Bo", false, false, 0),
                    new RoomView.Seat(2, "Bot", true, true, 0)),
                Optional.of(0),
                "{\"target\":7}",
                List.of(new RoomView.ChatLine(1, "Bo", "hi"))));
  }

  @Test
  void kickVacatesTheSeat() {
    ada.kicks(bo.seat());

    assertThatThrownBy(bo::seat).hasMessage("Bo has no seat");
  }

  @Test
  void signalsArriveInOrderWithTheirPayloads() {
    bo.signals("ping", Optional.empty()).signals("mark", Optional.of("[4]"));

    assertThat(ada.receivedSignals())
        .containsExactly(
            new Signal(1, "ping", Optional.empty()), new Signal(1, "mark", Optional.of("[4]")));
  }

  @Test
  void rawJsonReachesTheEngineUnchecked() {
    assertThat(table.guest("Cy").triesToJoinWithJson("{}")).isEqualTo("BAD_REQUEST");
    ada.starts();

    assertThat(ada.triesJson("{\"points\":1.5}")).isEqualTo("BAD_REQUEST");
    assertThat(ada.triesJson("{\"points\":2}")).isEqualTo(OK);
    assertThat(bo.view().scores()).containsExactly(2, 0);
  }

  @Test
  void preparedMovesRaceInTheOrderOfSending() {
    ada.starts();
    PreparedMove second = ada.prepares(new Add(1));
    PreparedMove first = bo.prepares(new Add(2)).send();
    second.send();
    assertThat(ada.view().scores()).containsExactly(0, 0);

    assertThat(first.awaitAnswer()).isEqualTo(OK);
    assertThat(second.awaitAnswer()).isEqualTo("STALE_TURN");
    assertThat(ada.view().scores()).containsExactly(0, 2);
  }

  @Test
  void preparedMoveIsResentUnderTheSameIdOnTheCurrentSocket() {
    PreparedMove move = ada.starts().prepares(new Add(1)).send();
    ada.disconnects().connects();

    assertThat(move.send().awaitAnswer()).isEqualTo(OK);
    assertThat(ada.view().scores()).containsExactly(1, 0);
  }

  @Test
  void awaitAnswerRequiresASentMove() {
    assertThatThrownBy(ada.starts().prepares(new Add(1))::awaitAnswer)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("send()");
  }

  @Test
  void playsLikeUsesTheBotOfTheGivenLevel() {
    ada.starts();

    assertThat(ada.playsLike("idle", () -> 0)).isFalse();
    assertThat(ada.playsLike("fast", () -> 0)).isTrue();
    assertThat(ada.view().scores()).containsExactly(3, 0);
    assertThatThrownBy(() -> ada.playsLike("unknown", () -> 0))
        .hasMessageContaining("level unknown");
  }

  @Test
  void rematchStartsANewMatchAndKeepsTheWins() {
    assertThat(ada.starts().plays(new Add(3)).isMatchOver()).isFalse();
    assertThat(ada.plays(new Add(3)).isMatchOver()).isTrue();
    assertThat(bo.room().status()).isEqualTo(RoomView.Status.ENDED);
    ada.requestsRematch();

    assertThat(bo.requestsRematch().isMatchOver()).isFalse();
    assertThat(bo.room().seats()).map(RoomView.Seat::wins).containsExactly(1, 0);
  }

  @Test
  void replayHasTheViewersOwnTypedFrames() {
    long turn = ada.starts().client().getMatch().turn();
    ada.plays(new Add(3)).plays(new Add(2));

    List<Replay.Frame<View>> frames = bo.replay().frames();
    assertThat(frames.getFirst())
        .isEqualTo(
            new Replay.Frame<>(
                turn,
                true,
                Optional.of(ofSeconds(10)),
                Optional.of(new View(Optional.of(1), List.of(0, 0))),
                Optional.empty()));
    assertThat(frames)
        .map(frame -> frame.view().orElseThrow().scores().getFirst())
        .containsExactly(0, 3, 5);
    assertThat(frames.getLast().outcome()).contains(new Outcome(List.of(0), "target"));
  }

  @Test
  void joinReconnectsAfterACrash() {
    table.crash(Duration.ZERO);

    assertThat(bo.joins().chats("back").room().chat()).hasSize(1);
  }

  @Test
  void spectatorHasNoGuestId() {
    assertThatThrownBy(table.spectator()::id).hasMessageContaining("spectator");
  }
}
