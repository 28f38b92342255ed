package umpire.cli.command;

import java.io.PrintWriter;
import java.io.StringWriter;

/** The result of running the {@code umpire} command in this process. */
record CommandRun(int exitCode, String stdout, String stderr) {
  static CommandRun execute(String... arguments) {
    var stdout = new StringWriter();
    var stderr = new StringWriter();
    int exitCode =
        UmpireCommand.createCommandLine(arguments)
            .setOut(new PrintWriter(stdout))
            .setErr(new PrintWriter(stderr))
            .execute(arguments);
    return new CommandRun(exitCode, stdout.toString(), stderr.toString());
  }
}
