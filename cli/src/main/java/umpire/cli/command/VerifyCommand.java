package umpire.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import umpire.api.Outcome;
import umpire.api.Require;
import umpire.cli.option.GameOptions;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.monitor.RulesWatchdog;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.TranscriptVerifier;

@Command(
    name = "verify",
    description = "Replay a match's transcript, and check that it has not been modified.")
final class VerifyCommand implements Callable<Integer> {
  private static final int MAX_FILE_MIB = 64;

  @Spec @Nullable CommandSpec spec;
  @Mixin GameOptions gameOptions = new GameOptions();

  @Parameters(paramLabel = "FILE", description = "The transcript, as saved from the end screen.")
  Path file = Path.of("");

  @Option(
      names = "--hash",
      paramLabel = "HEX",
      description = "The expected hash, as shown when the match ended.")
  Optional<String> expectedHash = Optional.empty();

  @Option(
      names = "--commitment",
      paramLabel = "HEX",
      description = "The expected commitment, as sent when the match started.")
  Optional<String> expectedCommitment = Optional.empty();

  @Override
  public Integer call() throws IOException {
    Transcript transcript = readTranscript();
    try (var _ = RulesWatchdog.start()) {
      TranscriptVerifier.verify(new GameCatalog(gameOptions.toLoader().loadGames()), transcript);
    }
    String hash = transcript.hash().orElseThrow();
    expectedHash.ifPresent(expected -> requireEqualDigest("hash", expected, hash));
    expectedCommitment.ifPresent(
        expected -> requireEqualDigest("commitment", expected, transcript.commitment()));

    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    Outcome outcome = transcript.outcome();
    out.println(
        "Verified: %s, %d events, winning seats %s (%s)"
            .formatted(
                transcript.game(),
                transcript.events().size(),
                outcome.winners(),
                outcome.reason()));
    for (Transcript.Upgrade upgrade : transcript.upgrades().orElse(List.of())) {
      out.println(
          "The rules were upgraded after event %d: version %d, code %s"
              .formatted(upgrade.eventIndex(), upgrade.version(), upgrade.fingerprint()));
    }
    out.println("commitment " + transcript.commitment());
    out.println("hash       " + hash);
    if (expectedHash.isEmpty()) {
      out.println("Compare the hash with the one on your end screen, or pass that as --hash.");
    }
    out.flush();
    return 0;
  }

  private Transcript readTranscript() throws IOException {
    Require.that(Files.exists(file), file + " does not exist");
    Require.that(!Files.isDirectory(file), file + " is a directory, not a transcript");
    Require.that(Files.isReadable(file), "cannot read " + file + ": permission denied");
    try (InputStream input = Files.newInputStream(file)) {
      byte[] bytes = input.readNBytes(MAX_FILE_MIB << 20);
      Require.that(
          input.read() < 0, file + " is not a transcript: it exceeds " + MAX_FILE_MIB + " MiB");
      Require.that(!new String(bytes, UTF_8).isBlank(), file + " is empty");
      return JsonCodec.of(Transcript.class).parseFile(bytes);
    } catch (InvalidJsonException e) {
      throw new IllegalArgumentException(file + " is not a transcript: " + e.getMessage(), e);
    }
  }

  private static void requireEqualDigest(String optionName, String expected, String actual) {
    String hex = expected.replaceAll("[\\s\\p{Z}\\p{Cf}]", "").toLowerCase(Locale.ROOT);
    Require.that(hex.matches("[0-9a-f]{64}"), "--" + optionName + " must be 64 hex digits");
    Require.that(
        hex.equals(actual),
        "the transcript does not match --%s: its %s is %s"
            .formatted(optionName, optionName, actual));
  }
}
