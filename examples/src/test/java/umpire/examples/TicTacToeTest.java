package umpire.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Outcome;
import umpire.examples.TicTacToe.Board;
import umpire.examples.TicTacToe.Mark;
import umpire.testkit.Player;
import umpire.testkit.Table;

class TicTacToeTest {
  final Table<?, Mark, Board> table = Table.of(new TicTacToe());
  final List<Player<Mark, Board>> players = table.start("Ada", "Bo");
  final Player<Mark, Board> ada = players.get(0);
  final Player<Mark, Board> bo = players.get(1);

  @ParameterizedTest
  @CsvSource({
    "03142, [0], line",
    "30415, [0], line",
    "60718, [0], line",
    "102346, [1], line",
    "012437, [1], line",
    "021538, [1], line",
    "21436, [0], line",
    "012345768, [0], line",
    "012435768, [], full"
  })
  void aMatchEndsWithALineOrAFullBoard(String cells, String winners, String reason) {
    for (int turn = 0; turn < cells.length(); turn++) {
      players.get(turn % 2).plays(new Mark(cells.charAt(turn) - '0'));
    }
    assertThat(ada.outcome().winners()).hasToString(winners);
    assertThat(ada.outcome().reason()).isEqualTo(reason);
  }

  @Test
  void aMarkGoesOnAFreeCellInTurn() {
    assertThat(bo.tries(new Mark(4))).isEqualTo("NOT_YOUR_TURN");
    ada.plays(new Mark(4));
    for (int cell : List.of(4, -1, 9)) {
      assertThat(bo.tries(new Mark(cell))).isEqualTo("NOT_A_FREE_CELL");
    }
  }

  @Test
  void whoeverTakesThirtySecondsLoses() {
    table.pass(Duration.ofSeconds(29));
    ada.plays(new Mark(4));
    table.pass(Duration.ofSeconds(29));
    assertThat(bo.isAwaited()).isTrue();
    table.pass(Duration.ofSeconds(1));
    assertThat(bo.outcome()).isEqualTo(new Outcome(List.of(0), "time"));
  }
}
