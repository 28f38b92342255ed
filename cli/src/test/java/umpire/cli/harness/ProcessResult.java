package umpire.cli.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/**
 * The result of a process that has exited.
 *
 * @param output standard output and standard error, merged
 */
public record ProcessResult(int exitCode, String output) {
  /** Runs {@code command} until it exits. If the test times out, the process is killed. */
  public static ProcessResult run(ProcessBuilder command) throws IOException {
    Process process = command.redirectErrorStream(true).start();
    // A blocked read ignores the interrupt of a test's timeout, so another thread reads.
    var output = new CompletableFuture<byte[]>();
    Thread.startVirtualThread(() -> {
      try {
        output.complete(process.getInputStream().readAllBytes());
      } catch (IOException e) {
        output.completeExceptionally(e);
      }
    });
    try {
      return new ProcessResult(process.waitFor(), new String(output.get(), UTF_8));
    } catch (InterruptedException | ExecutionException e) {
      process.destroyForcibly();
      throw new AssertionError(command.command() + " did not run to completion", e);
    }
  }

  /** Asserts that the exit code is 0, and returns the output. */
  public String requireSuccess() {
    assertThat(exitCode).as("exit code, after the output:%n%s", output).isZero();
    return output;
  }
}
