package umpire.cli.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Generates a game project from the resources under {@code /template}. */
public final class ProjectTemplate {
  private static final Map<String, String> OUTPUT_PATHS_BY_RESOURCE =
      Map.of(
          "pom.xml", "pom.xml",
          "README.md", "README.md",
          "gitignore", ".gitignore",
          "Rules.java.txt", "src/main/java/com/example/{{package}}/Rules.java",
          "RulesTest.java.txt", "src/test/java/com/example/{{package}}/RulesTest.java",
          "services", "src/main/resources/META-INF/services/umpire.api.Game",
          "page.js", "src/main/resources/pages/{{id}}/page.js");

  private ProjectTemplate() {}

  /** Writes the project into {@code directory}, which is created if it does not exist. */
  public static void write(Path directory, GameName name) throws IOException {
    try {
      for (var entry : OUTPUT_PATHS_BY_RESOURCE.entrySet()) {
        Path file = directory.resolve(substituteNames(entry.getValue(), name));
        Files.createDirectories(file.getParent());
        Files.writeString(file, substituteNames(readTemplate(entry.getKey()), name));
      }
    } catch (FileSystemException e) {
      throw new IOException("cannot write " + directory + ": " + e, e);
    }
  }

  private static String readTemplate(String resource) throws IOException {
    try (InputStream input = ProjectTemplate.class.getResourceAsStream("/template/" + resource)) {
      return new String(requireNonNull(input).readAllBytes(), UTF_8)
          .replace("{{version}}", ProjectTemplate.class.getPackage().getImplementationVersion());
    }
  }

  private static String substituteNames(String template, GameName name) {
    return template
        .replace("{{title}}", name.title())
        .replace("{{id}}", name.id())
        .replace("{{package}}", name.javaPackage());
  }
}
