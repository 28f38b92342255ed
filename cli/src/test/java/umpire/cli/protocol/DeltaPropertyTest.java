package umpire.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.zjsonpatch.JsonPatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import umpire.api.Lists;
import umpire.cli.harness.ProcessResult;
import umpire.engine.delta.BinaryFrame;
import umpire.engine.delta.BinarySchemaBuilder;
import umpire.engine.delta.Delta;
import umpire.engine.delta.PatchWriter;
import umpire.engine.delta.ValueDiffer;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.JsonWriter;
import umpire.engine.json.RawJson;

/**
 * For random sequences of views of random types, every encoding gives what Jackson's JSON gives.
 */
class DeltaPropertyTest {
  private static final String SCRIPT = "src/test/resources/protocol/decode-frames.mjs";
  private static final int TYPE_COUNT = 60;
  private static final int VIEWS_PER_TYPE = 25;

  private record Sequence(JsonCodec<Object> codec, List<Object> views) {
    Optional<Delta> computeDelta(ValueDiffer differ, int index) {
      return differ.computeDelta(codec.getValueType(), views.get(index - 1), views.get(index));
    }

    /** Removes each null field, which an empty optional inside a present one gives. */
    JsonNode normalizeJson(RawJson json) {
      JsonNode tree = ReferenceMapper.MAPPER.readTree(json.getBytes());
      var pending = new ArrayDeque<>(List.of(tree));
      while (!pending.isEmpty()) {
        JsonNode node = pending.remove();
        if (node instanceof ObjectNode object) {
          object.removeNulls();
        }
        node.forEach(pending::add);
      }
      return tree;
    }

    JsonNode readTree(int index) {
      return ReferenceMapper.MAPPER.readTree(codec.writeBytes(views.get(index)));
    }
  }

  private static List<Sequence> usualSequences;
  private static List<Sequence> allSequences;

  @BeforeAll
  static void generateSequences(@TempDir Path directory) throws Exception {
    var random = new Random(1);
    List<Class<?>> types = RandomTypes.compileTypes(TYPE_COUNT, random, directory);
    usualSequences =
        Lists.map(types, type -> generateSequence(type, new RandomValues(random, false)));
    allSequences = new ArrayList<>(usualSequences);
    types.forEach(type -> allSequences.add(generateSequence(type, new RandomValues(random, true))));
  }

  @Test
  void theTypedWriterGivesJacksonsBytes() {
    for (Sequence sequence : allSequences) {
      JsonWriter memoizingWriter = JsonWriter.createMemoizing();
      for (Object view : sequence.views) {
        byte[] expected =
            ReferenceMapper.MAPPER.writerFor(sequence.codec.getType()).writeValueAsBytes(view);
        assertThat(sequence.codec.write(view).json()).isEqualTo(new String(expected, UTF_8));
        assertThat(memoizingWriter.encodeValue(sequence.codec.getValueType(), view))
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void theReaderRestoresWhatWasWritten() {
    for (Sequence sequence : usualSequences) {
      for (Object view : sequence.views) {
        RawJson json = sequence.codec.write(view);
        // Nested optionals do not survive JSON, so the values themselves may differ.
        JsonNode expected = sequence.normalizeJson(json);
        assertThat((Object) sequence.normalizeJson(sequence.codec.write(sequence.codec.read(json))))
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void everyPatchProducesTheNextView() {
    for (Sequence sequence : allSequences) {
      for (int index = 1; index < VIEWS_PER_TYPE; index++) {
        RawJson patch =
            PatchWriter.encodePatch(
                sequence.computeDelta(ValueDiffer.PLAIN, index), JsonWriter.PLAIN);
        JsonNode patched =
            JsonPatch.apply(
                ReferenceMapper.MAPPER.readTree(patch.getBytes()), sequence.readTree(index - 1));
        assertThat((Object) patched).as(patch.json()).isEqualTo(sequence.readTree(index));
      }
    }
  }

  record Scores(SortedMap<String, Integer> byName) {}

  /** The library above unescapes such a key twice, so the random keys omit it. */
  @Test
  void aKeyThatLooksEscapedIsEscapedAgain() {
    Optional<Delta> delta =
        ValueDiffer.PLAIN.computeDelta(
            JsonCodec.of(Scores.class).getValueType(),
            new Scores(new TreeMap<>(Map.of("~1", 0))),
            new Scores(new TreeMap<>()));

    assertThat(PatchWriter.encodePatch(delta, JsonWriter.PLAIN).json())
        .isEqualTo("[{\"op\":\"remove\",\"path\":\"/byName/~01\"}]");
  }

  @Test
  void theClientDecodesEveryBinaryFrameToTheNextView(@TempDir Path directory) throws IOException {
    var lines = new ArrayList<String>();
    int binaryCount = 0;
    for (Sequence sequence : allSequences) {
      lines.add(BinarySchemaBuilder.encodeSchema(sequence.codec.getValueType()).json());
      for (int index = 0; index < VIEWS_PER_TYPE; index++) {
        Optional<String> binary =
            index == 0
                ? Optional.empty()
                : encodeFrame(sequence.computeDelta(ValueDiffer.PLAIN, index));
        lines.add(
            "{\"json\":%s%s}"
                .formatted(
                    sequence.codec.write(sequence.views.get(index)).json(),
                    binary.map(",\"binary\":\"%s\""::formatted).orElse("")));
        binaryCount += binary.isPresent() ? 1 : 0;
      }
    }
    Path file = Files.write(directory.resolve("views.jsonl"), lines);

    String output =
        ProcessResult.run(new ProcessBuilder("node", SCRIPT, file.toString())).requireSuccess();

    assertThat(output).contains("decoded " + binaryCount + " frames");
    assertThat(binaryCount)
        .as("every usual view and some others have a binary form")
        .isStrictlyBetween(TYPE_COUNT * VIEWS_PER_TYPE, 2 * TYPE_COUNT * (VIEWS_PER_TYPE - 1));
  }

  /** Otherwise a delta could reveal which branch of the rules rebuilt an equal value. */
  @Test
  void aDeltaDependsOnlyOnTheTwoValuesAndNotOnWhatTheyShare() {
    for (Sequence sequence : usualSequences) {
      JsonCodec<Object> codec = sequence.codec;
      var copies = new Sequence(codec, Lists.map(sequence.views, RandomValues::copyValue));
      ValueDiffer memoizingDiffer = ValueDiffer.createMemoizing();
      for (int index = 1; index < VIEWS_PER_TYPE; index++) {
        String expected = encodeFrame(copies.computeDelta(ValueDiffer.PLAIN, index)).orElseThrow();
        for (int viewer = 0; viewer < 3; viewer++) {
          assertThat(encodeFrame(sequence.computeDelta(memoizingDiffer, index))).contains(expected);
        }
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static Sequence generateSequence(Class<?> type, RandomValues values) {
    var codec = (JsonCodec<Object>) JsonCodec.of(type);
    JavaType javaType = codec.getGenericType();
    return new Sequence(
        codec,
        Stream.iterate(
                values.mutateValue(javaType, null, 0),
                view -> values.mutateValue(javaType, view, 0))
            .limit(VIEWS_PER_TYPE)
            .toList());
  }

  private static Optional<String> encodeFrame(Optional<Delta> view) {
    var match = new BinaryFrame.MatchUpdate(1, false, Optional.empty(), false, List.of(), view);
    return new BinaryFrame(Optional.empty(), Optional.empty(), Optional.of(match))
        .tryEncode()
        .map(Base64.getEncoder()::encodeToString);
  }
}
