package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
  @Test
  void theReportHasWinRatesAndMatchLengths() {
    CommandRun run =
        CommandRun.execute(
            "simulate", "Number-Guess", "--matches", "20", "--options", "{\"max\": 10}");

    assertThat(run.exitCode()).isZero();
    assertThat(run.stdout())
        .startsWith("number-guess: 20 matches passed every check")
        .containsPattern("seat 1 +\\d+\\.\\d% of 20")
        .containsPattern("events +\\d+ +\\d+ +\\d+");
    assertThat(run.stderr()).isEmpty();
  }

  @Test
  void aFailureExitsWithTheCommandThatReproducesIt() {
    String options = "{\"firstLeader\":9}";
    CommandRun run =
        CommandRun.execute(
            "simulate", "resistance", "--seed", "7", "--seats", "5", "--options", options);

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.stdout())
        .startsWith("resistance, seed 7: the match stalled")
        .contains("is refused: BAD_LEADER")
        .contains(
            "umpire simulate resistance --matches 1 --seed 7 --seats 5 --options '"
                + options
                + "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chess                              | unknown game chess
          arena-duel --matches 0             | matches must be from 1
          arena-duel --seats 3               | seats must be from 2 to 2
          arena-duel --options {roundMs      | options is not valid JSON
          arena-duel --options {"roundMs":1} | roundMs must be from 500
          """)
  void invalidInputIsReported(String arguments, String expectedMessage) {
    CommandRun run = CommandRun.execute(("simulate " + arguments).split(" "));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.stderr()).contains(expectedMessage);
  }
}
