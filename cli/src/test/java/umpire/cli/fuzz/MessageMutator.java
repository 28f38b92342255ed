package umpire.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;
import umpire.api.Chance;

/** Corrupts a valid JSON message. */
final class MessageMutator {
  /** The layer that is corrupted. */
  enum Mutation {
    FIELDS,
    SYNTAX,
    BYTES
  }

  /** A mutated field reaches the most code, so it has the highest weight. */
  static final List<Mutation> WEIGHTED_MUTATIONS =
      List.of(Mutation.FIELDS, Mutation.FIELDS, Mutation.FIELDS, Mutation.SYNTAX, Mutation.BYTES);

  private static final List<String> EDGE_NUMBERS =
      List.of(
          "0 -0 -1 1 2 27 28 200 100000 2147483647 2147483648 -2147483648 9007199254740993 9223372036854775807 -9223372036854775808 9223372036854775808 0.5 1e2 1e999 1e-999 1e2147483648"
              .split(" "));
  private static final List<String> EDGE_STRINGS =
      List.of(
          "",
          " ",
          "coins",
          "ruby",
          "hard",
          "duel-arena",
          "join",
          "hello",
          "ping",
          "NaN",
          "(creation)",
          "__proto__",
          "<img src=x>",
          "%s%n",
          "\\u0000",
          "\\ud800",
          "\\u202e",
          "a\\nb",
          "\\u001b[2J",
          "İı👨‍👩‍👧",
          "e" + "\\u0301".repeat(40),
          "x".repeat(33),
          "x".repeat(3000));
  private static final List<String> EDGE_VALUES =
      List.of(
          "null",
          "true",
          "[]",
          "{}",
          "[null]",
          "[[0]]",
          "[0,0,0]",
          "{\"type\":null}",
          "{\"\":{}}",
          "9".repeat(1200),
          "[".repeat(30) + "]".repeat(30),
          "[".repeat(2000) + "]".repeat(2000),
          '"' + "x".repeat(17_000) + '"');
  private static final List<String> SYNTAX_FRAGMENTS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ",",
          ":",
          "\"",
          "\\",
          "\\u12",
          "/**/",
          "NaN",
          "-",
          " \n\t",
          "\ufeff",
          "{}",
          "\"type\":\"leave\",",
          "\"id\":7,");

  private final Chance chance;

  MessageMutator(Chance chance) {
    this.chance = chance;
  }

  byte[] mutate(Mutation mutation, String json) {
    return switch (mutation) {
      case FIELDS -> mutateField(json).getBytes(UTF_8);
      case SYNTAX -> mutateSyntax(json).getBytes(UTF_8);
      case BYTES ->
          chance.below(10) == 0 ? mutateEncoding(json) : mutateBytes(json.getBytes(UTF_8));
    };
  }

  /** Replaces up to two bytes with up to two random ones. */
  byte[] mutateBytes(byte[] input) {
    int start = chance.below(input.length);
    int end = Math.min(input.length, start + chance.below(3));
    var output = new ByteArrayOutputStream();
    output.write(input, 0, start);
    for (int added = chance.below(3); added > 0; added--) {
      output.write(chance.below(256));
    }
    output.write(input, end, input.length - end);
    return output.toByteArray();
  }

  /** A parser may detect these encodings from the first bytes, and then find an invalid byte. */
  private byte[] mutateEncoding(String json) {
    return mutateBytes(
        json.getBytes(Charset.forName(chance.pick(List.of("UTF-16", "UTF-16LE", "UTF-32")))));
  }

  private String mutateSyntax(String json) {
    int index =
        chance.pick(
            IntStream.range(0, json.length())
                .filter(i -> "{}[],:".indexOf(json.charAt(i)) >= 0)
                .boxed()
                .toList());
    return switch (chance.below(5)) {
      case 0 -> json.substring(0, index);
      case 1 -> json.substring(0, json.length() - 1) + "," + json.substring(1);
      case 2 -> chance.pick(List.of(json + json, "[" + json + "]", chance.pick(EDGE_VALUES)));
      default ->
          json.substring(0, index + 1) + chance.pick(SYNTAX_FRAGMENTS) + json.substring(index + 1);
    };
  }

  /** Removes, adds or replaces one field or element, at any depth. */
  private String mutateField(String json) {
    JsonNode root = JsonMapper.shared().readTree(json);
    JsonNode parent = chance.pick(streamContainers(root).toList());
    if (parent instanceof ArrayNode array) {
      int index = chance.below(array.size());
      JsonNode original = array.remove(index);
      for (int copies = chance.below(3); copies > 0; copies--) {
        array.insert(index, chance.below(2) == 0 ? original : pickEdgeCase(original));
      }
    } else if (parent instanceof ObjectNode object) {
      String name = chance.pick(List.copyOf(object.propertyNames()));
      switch (chance.below(10)) {
        case 0 -> object.remove(name);
        case 1 ->
            object.set(
                chance.pick(List.of("seat", "move", "options", "extra")), pickEdgeCase(root));
        default -> object.set(name, pickEdgeCase(object.get(name)));
      }
    }
    return root.toString();
  }

  /** Returns an edge case, usually of the type of {@code original} so that it can be decoded. */
  private JsonNode pickEdgeCase(JsonNode original) {
    String number = chance.pick(EDGE_NUMBERS);
    String text = '"' + chance.pick(EDGE_STRINGS) + '"';
    String anyType =
        chance.pick(List.of(number, text, chance.pick(EDGE_VALUES), chance.pick(EDGE_VALUES)));
    String sameType = original.isNumber() ? number : original.isString() ? text : anyType;
    return JsonNodeFactory.instance.rawValueNode(
        new RawValue(chance.below(4) == 0 ? anyType : sameType));
  }

  private static Stream<JsonNode> streamContainers(JsonNode node) {
    return node.isEmpty()
        ? Stream.empty()
        : Stream.concat(
            Stream.of(node), node.valueStream().flatMap(MessageMutator::streamContainers));
  }
}
