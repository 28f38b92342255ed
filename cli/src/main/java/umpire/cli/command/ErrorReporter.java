package umpire.cli.command;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import umpire.cli.option.EnvironmentDefaults;
import umpire.store.StoreException;

/** Prints each error that the user can correct as one line, and returns the exit code. */
final class ErrorReporter {
  private ErrorReporter() {}

  static int reportUsageError(ParameterException error, EnvironmentDefaults environment) {
    CommandLine command = error.getCommandLine();
    String hint =
        error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().getFirst() + "?"
            : "see " + command.getCommandSpec().qualifiedName() + " --help";
    // The message quotes a misplaced argument, which may be a database URL with a password.
    String message =
        String.valueOf(error.getMessage())
            .replaceAll("(?is)(jdbc:|postgres\\w*:|password=).*", "$1...'");
    String origin =
        Optional.ofNullable(error.getArgSpec())
            .flatMap(environment::findVariable)
            .map(variable -> "the environment variable " + variable + " is not valid: ")
            .orElse("");
    printError(command, origin + message + " (" + hint + ")");
    return ExitCode.USAGE;
  }

  /** Rethrows an exception that indicates a bug, so that picocli prints its stack trace. */
  static int reportExecutionError(Exception error, CommandLine command, ParseResult parseResult)
      throws Exception {
    if (!(error instanceof IllegalArgumentException
        || error instanceof IOException
        || error instanceof StoreException)) {
      throw error;
    }
    printError(command, String.valueOf(error.getMessage()));
    return ExitCode.SOFTWARE;
  }

  private static void printError(CommandLine command, String message) {
    command.getErr().println("umpire: " + message.strip().replaceAll("[\\s\\p{Cc}]+", " "));
  }
}
