package umpire.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compiles random types of every kind that a view may have, recursive and generic ones too. */
final class RandomTypes {
  private static final List<String> SCALARS =
      List.of("String", "Boolean", "Integer", "Long", "Double", "umpire.engine.json.RawJson");
  private static final List<String> PRIMITIVES = List.of("boolean", "int", "long", "double");
  private static final List<String> KEYS = List.of("String", "Integer", "Long", "Suit");
  private static final List<String> FIELD_NAMES =
      List.of("seat", "id", "__proto__", "constructor", "length", "é");

  private final Random random;
  private final List<String> definedNames = new ArrayList<>(List.of("Suit", "Odd"));
  private final StringBuilder source =
      new StringBuilder(
          """
          import java.util.*;
          class Types {
            enum Suit { CLUBS, DEEP_COVER { }, HEARTS }
            enum Odd { A, B; public String toString() { return "\\"é/" + name(); } }
            record Pair<A, B>(A first, B second) {}
          """);

  private RandomTypes(Random random) {
    this.random = random;
  }

  /**
   * Returns {@code count} records and sealed interfaces, which are compiled in {@code directory}.
   */
  static List<Class<?>> compileTypes(int count, Random random, Path directory) throws Exception {
    var types = new RandomTypes(random);
    IntStream.range(0, count).forEach(index -> types.defineType("Type" + index));
    Path file = Files.writeString(directory.resolve("Types.java"), types.source + "}");
    int exitCode =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, "-proc:none", "-encoding", "UTF-8", file.toString());
    assertThat(exitCode).isZero();
    var loader =
        new URLClassLoader(
            new URL[] {directory.toUri().toURL()}, RandomTypes.class.getClassLoader());
    var classes = new ArrayList<Class<?>>();
    for (int index = 0; index < count; index++) {
      classes.add(loader.loadClass("Types$Type" + index));
    }
    return classes;
  }

  private void defineType(String name) {
    if (random.nextInt(3) == 0) {
      source.append("sealed interface %s {}\n".formatted(name));
      for (int index = random.nextInt(3); index >= 0; index--) {
        source.append(
            "record %sCase%d(%s) implements %s {}\n"
                .formatted(name, index, listFields(name), name));
      }
      definedNames.add(name + "Case0");
    } else {
      source.append("record %s(%s) {}\n".formatted(name, listFields(name)));
    }
    definedNames.add(name);
  }

  private String listFields(String ownType) {
    return IntStream.range(0, random.nextInt(random.nextInt(8) == 0 ? 20 : 5))
        .mapToObj(index -> {
          String type = random.nextInt(3) == 0 ? pick(PRIMITIVES) : chooseType(ownType, 0);
          boolean hasSpecialName = index < FIELD_NAMES.size() && random.nextBoolean();
          return type + " " + (hasSpecialName ? FIELD_NAMES.get(index) : "field" + index);
        })
        .collect(Collectors.joining(", "));
  }

  private String chooseType(String ownType, int depth) {
    return switch (random.nextInt(depth > 2 ? 2 : 10)) {
      case 0 -> pick(SCALARS);
      case 1, 2 -> pick(definedNames);
      case 3 -> "Optional<%s>".formatted(chooseType(ownType, depth + 1));
      case 4 -> "List<%s>".formatted(chooseType(ownType, depth + 1));
      case 5 -> "List<%s>".formatted(pick(definedNames));
      case 6 -> "SortedSet<%s>".formatted(pick(KEYS));
      case 7 -> "SortedMap<%s, %s>".formatted(pick(KEYS), chooseType(ownType, depth + 1));
      case 8 -> "Pair<%s, List<%s>>".formatted(pick(SCALARS), chooseType(ownType, depth + 1));
      default ->
          pick(List.of("List<%s>", "Optional<%s>", "Optional<Optional<%s>>")).formatted(ownType);
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
