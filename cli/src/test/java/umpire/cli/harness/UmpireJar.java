package umpire.cli.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the packaged jar as a process. */
public final class UmpireJar {
  public static final Path PATH = Path.of("target", "umpire.jar").toAbsolutePath();

  private static final List<String> QUICK_START_OPTIONS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private UmpireJar() {}

  /** Runs {@code umpire arguments} in {@code directory}, and waits for it to exit. */
  public static ProcessResult run(Path directory, String... arguments) throws IOException {
    return ProcessResult.run(createCommand(directory, List.of(), List.of(arguments)));
  }

  /** Returns a command for deploy/start, with a JVM that starts quickly. */
  public static ProcessBuilder createCommand(
      Path directory, List<String> jvmOptions, List<String> arguments) {
    String javaOptions = String.join(" ", QUICK_START_OPTIONS) + " " + String.join(" ", jvmOptions);
    return createScriptCommand("start", directory, javaOptions, arguments);
  }

  /** Returns a command for a script of deploy/, with standard error merged into its output. */
  public static ProcessBuilder createScriptCommand(
      String script, Path directory, String javaOptions, List<String> arguments) {
    var command = new ProcessBuilder(Path.of("..", "deploy", script).toAbsolutePath().toString());
    command.command().addAll(arguments);
    command
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME", System.getProperty("java.home"),
                "JAVA_OPTS", javaOptions,
                "UMPIRE_JAR", PATH.toString()));
    return command.directory(directory.toFile()).redirectErrorStream(true);
  }

  /**
   * Returns a command for a plain JVM that starts quickly, with standard error merged into its
   * output.
   */
  public static ProcessBuilder createJavaCommand(Path directory, List<String> javaArguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command = new ArrayList<>(List.of(java));
    command.addAll(QUICK_START_OPTIONS);
    command.addAll(javaArguments);
    return new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
  }
}
