package umpire.cli;

import picocli.CommandLine.ExitCode;
import umpire.cli.command.UmpireCommand;

/** Runs the {@code umpire} command, and exits with its status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    int exitCode = ExitCode.SOFTWARE;
    try {
      String[] effective = arguments.length == 0 ? new String[] {"--help"} : arguments;
      exitCode = UmpireCommand.createCommandLine(effective).execute(effective);
    } catch (Throwable error) {
      // picocli handles only exceptions, so this is an Error.
      System.err.print("umpire: fatal error: ");
      error.printStackTrace(System.err);
    } finally {
      // The threads of a partly started server would otherwise keep the JVM running.
      System.exit(exitCode);
    }
  }
}
