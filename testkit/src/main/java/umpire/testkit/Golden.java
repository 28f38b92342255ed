package umpire.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import umpire.engine.json.JsonCodec;

/** Compares a test's output with a checked-in file, so that any change shows in a diff. */
public final class Golden {
  private Golden() {}

  /**
   * Throws {@link AssertionError} unless {@code file} has the lines of {@code text}. With the
   * system property {@code golden=write}, writes {@code text} to the file instead.
   */
  public static void check(Path file, String text) throws IOException {
    if ("write".equals(System.getProperty("golden"))) {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, text);
    } else if (!Files.exists(file) || !Files.readAllLines(file).equals(text.lines().toList())) {
      throw new AssertionError(
          file
              + " differs from the actual output. If the change is intended, run the tests with"
              + " -Dgolden=write and review the diff");
    }
  }

  /**
   * Returns {@code value} as the JSON that the server sends and stores.
   *
   * @param type the declared type, such as the game's move or view type
   */
  public static <T> String toJson(Class<T> type, T value) {
    return JsonCodec.of(type).write(value).json();
  }
}
