package umpire.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorReporterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          audit --bd=jdbc:postgresql://127.0.0.1/x?password=hunter2    | Unknown option
          audit postgres://ada:hunter2@127.0.0.1/x                     | Unmatched argument
          audit --db jdbc:postgresql://127.0.0.1/x?user=a password=hunter2 | Unmatched argument
          audit --db jdbc:mysql://127.0.0.1/x?password=hunter2         | must be a PostgreSQL URL
          audit --db jdbc:postgresql:/127.0.0.1?password=hunter2       | must be like
          backup x.db --db postgres://ada:hunter2@127.0.0.1/x          | pg_dump
          backup x.db --db Memory                                      | no store to read at memory
          """)
  void anErrorIsOneLineWithoutThePassword(String arguments, String expectedMessage) {
    CommandRun run = CommandRun.execute(arguments.split(" "));

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.stderr()).contains(expectedMessage).doesNotContain("hunter2").hasLineCount(1);
  }
}
