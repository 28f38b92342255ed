package umpire.cli.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.spi.ToolProvider;
import umpire.cli.harness.UmpireJar;

/** A one-class jar in place of Umpire's, whose AOT cache takes far less time to create. */
record ProbeJar(Path directory) {
  /** Writes the jar with {@code statements} as its main method, always with the same date. */
  void write(String statements) throws IOException {
    Path source = directory.resolve("Probe.java");
    Files.writeString(
        source, "void main(String[] arguments) throws Exception {%s}".formatted(statements));
    runTool("javac", source.toString());
    Files.deleteIfExists(getPath());
    runTool(
        "jar", "c0fe", getPath().toString(), "Probe", "-C", directory.toString(), "Probe.class");
    Files.setLastModifiedTime(getPath(), FileTime.fromMillis(0));
  }

  ProcessBuilder createCommand(String script, String javaOptions, String... arguments) {
    ProcessBuilder command =
        UmpireJar.createScriptCommand(script, directory, javaOptions, List.of(arguments));
    command.environment().put("UMPIRE_JAR", getPath().toString());
    return command;
  }

  private Path getPath() {
    return directory.resolve("probe.jar");
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
