package umpire.cli.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ProcessResult;

/** How deploy/start and deploy/create-aot-cache create, use and replace the AOT cache. */
@Timeout(180)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class AotCacheIT {
  private static final String CREATION_NOTICE = "Creating the AOT cache";

  @TempDir Path directory;
  private ProbeJar jar;

  @BeforeEach
  void writeJar() throws IOException {
    jar = new ProbeJar(directory);
    jar.write("IO.print(\"old\");");
  }

  @Test
  void concurrentStartsCreateACacheWhichLaterStartsUse() throws Exception {
    Process other = createCachingCommand().start();
    assertThat(runCachingCommand()).endsWith("old");
    assertThat(other.waitFor()).isZero();

    assertThat(listCacheFiles()).isNotEmpty().allMatch(file -> file.toString().endsWith(".aot"));
    assertThat(runCachingCommand()).isEqualTo("old");
    assertThat(runServer("-Xlog:class+load")).contains("Probe source: shared objects file");
  }

  @Test
  void changedJarDoesNotUseTheOldCacheAndReplacesIt() throws IOException {
    runCachingCommand();
    Path oldCache = listCacheFiles().getFirst();

    jar.write("IO.print(\"new\");");

    assertThat(runServer("")).isEqualTo("new");
    assertThat(runCachingCommand()).startsWith(CREATION_NOTICE).endsWith("new");
    assertThat(listCacheFiles()).hasSize(1).doesNotContain(oldCache);
  }

  @Test
  void cacheThatDoesNotSuitTheOptionsIsIgnoredSilently() throws IOException {
    runCachingCommand();
    for (String javaOptions :
        List.of(
            "-XX:+UseZGC",
            "-XX:-UseCompactObjectHeaders",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Xshare:off",
            "-XX:AOTMode=off")) {
      assertThat(runServer(javaOptions)).as(javaOptions).isEqualTo("old");
    }
  }

  @Test
  void damagedCacheIsIgnoredSilentlyAndReplaced() throws IOException {
    runCachingCommand();
    Path cache = listCacheFiles().getFirst();
    byte[] bytes = Files.readAllBytes(cache);
    for (int length : List.of(0, 100, bytes.length / 2, bytes.length - 100_000)) {
      byte[] prefix = Arrays.copyOf(bytes, length);
      Files.write(cache, prefix);
      assertThat(runServer("")).as("truncated to %d bytes", length).isEqualTo("old");
      Files.write(cache, Arrays.copyOf(prefix, bytes.length));
      assertThat(runServer("")).as("zeroed from byte %d", length).isEqualTo("old");
    }

    assertThat(runCachingCommand()).startsWith(CREATION_NOTICE).endsWith("old");
    assertThat(listCacheFiles()).hasSize(1);
  }

  @Test
  void unwritableCacheDirectoryIsIgnoredSilently() throws IOException {
    ProcessBuilder command = createCachingCommand();
    // Permissions would not stop root, but nobody can create a directory in a file.
    command.environment().put("UMPIRE_CACHE_DIRECTORY", directory + "/probe.jar/cache");

    assertThat(ProcessResult.run(command).requireSuccess()).isEqualTo("old");
  }

  @Test
  void failedTrainingGetsNoHostOptionsAndIsNotRepeated() throws IOException {
    jar.write(
        """
        IO.print(System.getenv("UMPIRE_DB") + " " + System.getProperty("host.option"));
        System.exit(arguments[0].equals("train") ? 1 : 0);
        """);
    ProcessBuilder command = createCachingCommand();
    command.environment().put("UMPIRE_DB", "memory");
    command.environment().put("JAVA_OPTS", "-Dhost.option=set");

    assertThat(ProcessResult.run(command).requireSuccess())
        .contains("cannot create the AOT cache")
        .endsWith("memory set");
    assertThat(listCacheFiles()).hasSize(1);
    assertThat(listCacheFiles().getFirst()).content().startsWith("null null");
    assertThat(ProcessResult.run(command).requireSuccess()).isEqualTo("memory set");
  }

  @Test
  void signalDuringTrainingLeavesNoFileAndNoProcess() throws IOException {
    jar.write(
        """
        Files.writeString(Path.of("pid"), String.valueOf(ProcessHandle.current().pid()));
        ProcessHandle.current().parent().orElseThrow().destroy();
        Thread.currentThread().join();
        """);

    ProcessResult result = ProcessResult.run(jar.createCommand("create-aot-cache", ""));

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.output()).startsWith(CREATION_NOTICE).hasLineCount(1);
    assertThat(listCacheFiles()).isEmpty();
    assertThat(ProcessHandle.of(Long.parseLong(Files.readString(directory.resolve("pid")))))
        .isEmpty();
  }

  /** Returns the command that ./umpire runs. */
  private ProcessBuilder createCachingCommand() {
    ProcessBuilder command = jar.createCommand("start", "", "serve");
    command.environment().put("UMPIRE_CREATE_AOT_CACHE", "true");
    return command;
  }

  private String runCachingCommand() throws IOException {
    return ProcessResult.run(createCachingCommand()).requireSuccess();
  }

  private String runServer(String javaOptions) throws IOException {
    return ProcessResult.run(jar.createCommand("start", javaOptions, "serve")).requireSuccess();
  }

  /** Lists the caches, logs and work directories. */
  private List<Path> listCacheFiles() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.getFileName().toString().startsWith("umpire-")).toList();
    }
  }
}
