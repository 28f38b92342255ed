package umpire.cli.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.cli.harness.ProcessResult;

/** The collector and the heap limit that deploy/start gives a server. */
@Timeout(120)
class JvmFlagsIT {
  private static ProbeJar jar;

  @BeforeAll
  static void writeJar(@TempDir Path directory) throws IOException {
    jar = new ProbeJar(directory);
    jar.write(
        """
        var jvm = java.lang.management.ManagementFactory.getPlatformMXBean(
            com.sun.management.HotSpotDiagnosticMXBean.class);
        IO.print(jvm.getVMOption(arguments[1]).getValue());
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "-XX:MaxRAM=512m, 256",
    "-XX:MaxRAM=256g, 2048",
    "-Xmx4g, 4096",
    "-Xmx48m, 48",
    "-XX:MaxRAM=8g -XX:MaxRAMPercentage=75, 6144"
  })
  void heapLimitFollowsTheMemoryUnlessTheHostSetsIt(String javaOptions, long expectedMib)
      throws IOException {
    assertThat(getFlag(javaOptions, "MaxHeapSize")).isEqualTo(String.valueOf(expectedMib << 20));
  }

  @Test
  void collectorDoesNotDependOnTheCoreCount() throws IOException {
    assertThat(getFlag("-XX:ActiveProcessorCount=1", "UseG1GC"))
        .isEqualTo(getFlag("-XX:ActiveProcessorCount=4", "UseG1GC"))
        .isIn("true", "false");
  }

  @ParameterizedTest
  @CsvSource({"UseSerialGC", "UseParallelGC", "UseG1GC", "UseZGC"})
  void hostSelectsAnotherCollector(String flag) throws IOException {
    assertThat(getFlag("-XX:+" + flag, flag)).isEqualTo("true");
  }

  @Test
  void hostSelectsAnotherCollectorInTheJvmsOwnVariable() throws IOException {
    ProcessBuilder command = jar.createCommand("start", "", "serve", "UseParallelGC");
    command.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC");

    assertThat(ProcessResult.run(command).requireSuccess()).endsWith("true");
  }

  @Test
  void olderJavaIsReportedInOneLine(@TempDir Path javaHome) throws IOException {
    Path java = Files.createDirectory(javaHome.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"21.0.1\" 2023-10-17' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    ProcessBuilder command = jar.createCommand("start", "", "serve");
    command.environment().put("JAVA_HOME", javaHome.toString());

    ProcessResult result = ProcessResult.run(command);

    assertThat(result.exitCode()).isOne();
    assertThat(result.output()).contains("is required, but found Java 21").hasLineCount(1);
  }

  /** Returns all output, which is the flag's value unless the JVM has printed a warning. */
  private static String getFlag(String javaOptions, String flag) throws IOException {
    return ProcessResult.run(jar.createCommand("start", javaOptions, "serve", flag))
        .requireSuccess();
  }
}
