package umpire.cli.harness;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import umpire.testkit.network.TestClient;

/** A running {@code umpire serve} process, on a free port. */
public final class ServerProcess implements AutoCloseable {
  private static final Pattern PROBLEM_LINE =
      Pattern.compile(" (WARN|ERROR) |Exception|Error\\b|^\tat ");

  private final Process process;
  private final BufferedReader output;
  private final List<String> skippedLines = new ArrayList<>();
  private final URI url;

  private ServerProcess(ProcessBuilder command) throws IOException {
    process = command.start();
    output = process.inputReader();
    url = URI.create(awaitLine("Umpire is ready at "));
  }

  /** Starts a server in the working directory {@code directory}, and waits until it is ready. */
  public static ServerProcess start(Path directory, String... options) throws IOException {
    return start(List.of(), directory, options);
  }

  /**
   * As {@link #start(Path, String...)}, through the command {@code prefix}, which must replace
   * itself with the server.
   */
  public static ServerProcess start(List<String> prefix, Path directory, String... options)
      throws IOException {
    ProcessBuilder command = UmpireJar.createCommand(directory, List.of(), List.of("serve"));
    command.command().addAll(0, prefix);
    command.command().addAll(List.of(options));
    command.environment().put("UMPIRE_PORT", "0");
    return new ServerProcess(command);
  }

  /** As {@link #start}, but with the collector of deploy/jvm.args. A short run disables C2. */
  public static ServerProcess startWithProductionFlags(
      Path directory, String javaOptions, String... options) throws IOException {
    String allOptions = javaOptions + RunMode.select(" -XX:TieredStopAtLevel=1", "");
    ProcessBuilder command =
        UmpireJar.createScriptCommand("start", directory, allOptions, List.of("serve", "--port=0"));
    command.command().addAll(List.of(options));
    return new ServerProcess(command);
  }

  /** As {@link #start}, but with {@code java -jar}, and so with none of the flags of deploy/. */
  public static ServerProcess startWithoutScript(Path directory) throws IOException {
    List<String> arguments = List.of("-jar", UmpireJar.PATH.toString(), "serve", "--port=0");
    return new ServerProcess(UmpireJar.createJavaCommand(directory, arguments));
  }

  public URI getUrl() {
    return url;
  }

  public long getPid() {
    return process.pid();
  }

  /** Returns a client with no token. */
  public TestClient createClient() {
    return new TestClient(url);
  }

  /** Returns a client of {@code --admin-port}. Call it once, before {@link #collectProblems}. */
  public TestClient createAdminClient() throws IOException {
    return new TestClient(URI.create(awaitLine("The admin page is at ")));
  }

  /**
   * Reads the output up to a line that starts with {@code prefix}, and returns that line's rest.
   */
  public String awaitLine(String prefix) throws IOException {
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.startsWith(prefix)) {
        return line.substring(prefix.length());
      }
      skippedLines.add(line);
    }
    throw new AssertionError(
        "the server exited without printing '" + prefix + "':\n" + String.join("\n", skippedLines));
  }

  /** Reads the output up to a line that contains {@code text}, and returns that line. */
  public String awaitLineContaining(String text) throws IOException {
    String line = awaitLine("");
    while (!line.contains(text)) {
      skippedLines.add(line);
      line = awaitLine("");
    }
    return line;
  }

  /**
   * Reads all output in the background, and adds each warning, error and line of a stack trace to
   * {@code problems}. Load shedding is not a problem.
   */
  public void collectProblems(Queue<String> problems) {
    Thread.ofPlatform()
        .daemon()
        .start(() ->
            Stream.concat(skippedLines.stream(), output.lines())
                .filter(PROBLEM_LINE.asPredicate())
                .filter(line -> !LoadShedding.isReportedIn(line))
                .forEach(problems::add));
  }

  /** Sends a signal, given its name without SIG. */
  public void sendSignal(String signal) throws IOException {
    ProcessResult.run(new ProcessBuilder("bash", "-c", "kill -" + signal + " " + getPid()))
        .requireSuccess();
  }

  /** Sends SIGTERM, waits for the exit, and returns the output that has not been read. */
  public String terminate() {
    process.toHandle().destroy();
    return output.lines().collect(Collectors.joining("\n"));
  }

  /** Returns the exit code, or throws after one minute. */
  public int awaitExit() {
    return process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue();
  }

  /** Sends SIGKILL, and waits for the exit. */
  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }
}
