package umpire.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.cli.fixture.BlockingGame;
import umpire.cli.harness.GameJarWriter;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.UmpireJar;

/** A server that fails during start-up exits, although it has started non-daemon threads. */
@Timeout(120)
class StartupFailureIT {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anErrorInTheMainThreadIsPrintedAndEndsTheProcess(boolean devMode) throws IOException {
    // The store is opened after the listener has started, and an empty class has no Flyway method.
    Path source = directory.resolve("Flyway.java");
    Files.writeString(source, "package org.flywaydb.core; public class Flyway {}");
    String[] compilerArguments = {"-d", directory.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, compilerArguments))
        .isZero();
    String classPath = directory + File.pathSeparator + UmpireJar.PATH;
    List<String> arguments =
        List.of("-cp", classPath, "umpire.cli.Launcher", "serve", "--port=0", "--dev=" + devMode);

    ProcessResult result = ProcessResult.run(UmpireJar.createJavaCommand(directory, arguments));

    assertThat(result.exitCode()).isOne();
    assertThat(result.output())
        .containsPattern("umpire: fatal error: java.lang.NoSuchMethodError: .*Flyway.configure")
        .doesNotContain("is ready");
  }

  @Test
  void anErrorInAThreadThatStartUpAwaitsEndsTheProcess() throws IOException {
    String jar = GameJarWriter.write(directory, BlockingGame.class);

    ProcessResult result = UmpireJar.run(directory, "serve", "--port=0", "--games", jar);

    assertThat(result.exitCode()).isOne();
    assertThat(result.output())
        .contains("uncaught exception in thread loader | java.lang.NoSuchMethodError at ")
        .endsWith("after thread loader died of java.lang.NoSuchMethodError\n")
        .doesNotContain("is ready");
  }
}
