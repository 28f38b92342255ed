package umpire.cli.command;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import umpire.engine.json.InvalidJsonException;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.TranscriptVerifier;
import umpire.games.numberguess.NumberGuess;
import umpire.testkit.Player;
import umpire.testkit.Table;

class VerifyCommandTest {
  private static final JsonMapper JSON = JsonMapper.shared();

  @TempDir Path directory;
  private RoomPart finalRoom;
  private ObjectNode transcriptJson;

  /** Plays a match that has moves, timeouts, a disconnection and a crash. */
  @BeforeEach
  void playMatch() {
    var table = Table.of(new NumberGuess());
    var players = table.start("Ada", "Bo");
    players.get(0).plays(new NumberGuess.Lock(7));
    players.get(1).plays(new NumberGuess.Lock(42)).disconnects().connects();
    table.pass(Duration.ofSeconds(20));
    table.crash(Duration.ofSeconds(5));
    players.forEach(Player::connects);
    assertThat(players.get(1).client().getRoom().transcriptHash()).isEmpty();
    players.get(0).plays(new NumberGuess.Guess(42));
    finalRoom = players.get(1).client().getRoom();
    Transcript transcript =
        table
            .server()
            .getLastFinishedMatch(table.id())
            .buildTranscript(new GameCatalog(List.of(new NumberGuess())));
    transcriptJson =
        (ObjectNode) JSON.readTree(JsonCodec.of(Transcript.class).writeBytes(transcript));
  }

  private CommandRun runVerify(byte[] bytes, String... options) throws IOException {
    Path path = Files.write(directory.resolve("match (1).json"), bytes);
    return CommandRun.execute(
        Stream.concat(Stream.of("verify", path.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  private CommandRun runVerify(JsonNode json, String... options) throws IOException {
    return runVerify(JSON.writeValueAsBytes(json), options);
  }

  private static void assertRejected(CommandRun run, String expectedMessage) {
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.stderr()).contains(expectedMessage);
    assertThat(run.stdout()).isEmpty();
  }

  /** Implements the documented algorithm without the engine's code. */
  private static ObjectNode recomputeHash(ObjectNode json) throws NoSuchAlgorithmException {
    var inputs = new ArrayList<String>();
    inputs.add(
        Stream.of("id", "game", "version", "seats", "number")
                .map(field -> json.get(field).asString() + " ")
                .collect(Collectors.joining())
            + json.get("options"));
    json.get("events").forEach(event -> inputs.add(event.toString()));
    inputs.add(json.get("outcome").toString());
    byte[] hash = HexFormat.of().parseHex(json.get("seed").asString());
    for (String input : inputs) {
      var sha = MessageDigest.getInstance("SHA-256");
      sha.update(hash);
      hash = sha.digest(input.getBytes(UTF_8));
    }
    return json.put("hash", HexFormat.of().formatHex(hash));
  }

  @Test
  void aTranscriptMatchesTheHashAndCommitmentThatAPlayerReceived() throws Exception {
    String hash = finalRoom.transcriptHash().orElseThrow();
    String formattedHash = " " + hash.toUpperCase(Locale.ROOT).replaceAll("(.{8})", "$1 ");
    CommandRun run =
        runVerify(
            transcriptJson,
            "--hash",
            formattedHash,
            "--commitment",
            finalRoom.commitment().orElseThrow());

    assertThat(run.stderr()).isEmpty();
    assertThat(run.exitCode()).isZero();
    assertThat(run.stdout()).contains("number-guess", "[0] (found)", hash);
    assertThat(recomputeHash(transcriptJson).get("hash").asString()).isEqualTo(hash);
  }

  @Test
  void aReformattedOrReencodedTranscriptVerifies() throws IOException {
    String sorted =
        JSON.writer()
            .with(
                SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .writeValueAsString(JSON.treeToValue(transcriptJson, Object.class));
    String saved = "\uFEFF" + sorted.replace("\n", "\r\n") + "\r\n";

    assertThat(runVerify(saved.getBytes(UTF_8)).stdout()).startsWith("Verified");
    assertThat(runVerify(saved.getBytes(UTF_16LE)).stdout()).startsWith("Verified");
  }

  @Test
  void aChangeToAnyLetterOrDigitIsDetected() {
    var catalog = new GameCatalog(List.of(new NumberGuess()));
    char[] text = transcriptJson.toString().toCharArray();
    for (int i = 0; i < text.length; i++) {
      if (Character.isLetterOrDigit(text[i])) {
        char[] edited = text.clone();
        edited[i] = text[i] == '1' ? '2' : '1';
        assertThatThrownBy(
                () ->
                    TranscriptVerifier.verify(
                        catalog,
                        JsonCodec.of(Transcript.class).parse("", new RawJson(new String(edited)))),
                "character %d",
                i)
            .isInstanceOfAny(IllegalArgumentException.class, InvalidJsonException.class);
      }
    }
  }

  @Test
  void anEditThatKeepsTheOutcomeIsDetectedEvenWithARecomputedHash() throws Exception {
    ((ArrayNode) transcriptJson.get("events"))
        .removeIf(event -> event.at("/event/type").asString().equals("presence"));

    assertRejected(runVerify(transcriptJson), "has been changed");
    assertRejected(
        runVerify(
            recomputeHash(transcriptJson), "--hash", finalRoom.transcriptHash().orElseThrow()),
        "does not match --hash");
  }

  @Test
  void aMatchThatBreaksTheRulesIsRejectedDespiteAValidHash() throws Exception {
    ObjectNode wrongWinner = transcriptJson.deepCopy();
    wrongWinner.withObject("/outcome").putArray("winners").add(1);
    assertRejected(runVerify(recomputeHash(wrongWinner)), "the events lead to");

    ObjectNode earlyTimeout = transcriptJson.deepCopy();
    ((ObjectNode) earlyTimeout.at("/events/4")).put("at", 9000);
    assertRejected(runVerify(recomputeHash(earlyTimeout)), "event 5 is a timeout at no deadline");

    ObjectNode illegalMove = transcriptJson.deepCopy();
    illegalMove.withObject("/events/0/event/move").put("number", 500);
    assertRejected(
        runVerify(recomputeHash(illegalMove)), "the rules don't allow event 1: OUT_OF_RANGE");

    assertRejected(
        runVerify(recomputeHash(transcriptJson.put("seed", "0".repeat(64)))), "the commitment");
  }

  @Test
  void invalidInputIsReported() throws IOException {
    assertRejected(
        CommandRun.execute("verify", directory.resolve("none.json").toString()), "does not exist");
    assertRejected(CommandRun.execute("verify", directory.toString()), "is a directory");
    assertRejected(runVerify(new byte[0]), "is empty");
    assertRejected(runVerify("<html>".getBytes(UTF_8)), "is not a transcript");
    assertRejected(runVerify(transcriptJson, "--hash", "abc"), "--hash must be 64 hex digits");
    assertRejected(runVerify(transcriptJson.deepCopy().put("version", 99)), "version 99");
    assertRejected(runVerify(transcriptJson.deepCopy().put("game", "chess")), "--games");
    assertRejected(runVerify(transcriptJson.deepCopy().without("hash")), "has no hash");
  }
}
