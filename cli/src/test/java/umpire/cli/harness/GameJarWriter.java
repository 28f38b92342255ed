package umpire.cli.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;

/** Packages a test's game as an author would. */
public final class GameJarWriter {
  public static final String SERVICE_FILE = "META-INF/services/umpire.api.Game";

  private GameJarWriter() {}

  /**
   * Writes {@code game} and its nested classes to a jar in {@code directory}, and returns its path.
   */
  public static String write(Path directory, Class<?> game) throws IOException {
    Path file = directory.resolve(game.getSimpleName() + ".jar");
    try (var jar = new JarOutputStream(Files.newOutputStream(file))) {
      jar.putNextEntry(new ZipEntry(SERVICE_FILE));
      jar.write(game.getName().getBytes(UTF_8));
      for (Class<?> member : game.getNestMembers()) {
        String entryName = member.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new ZipEntry(entryName));
        Files.copy(Path.of("target/test-classes", entryName), jar);
      }
    }
    return file.toString();
  }

  /**
   * Compiles the {@code source} of {@code className}, and writes its classes to the jar {@code
   * file}, with the text of each of {@code resources}.
   */
  public static void compileAndWrite(
      Path file, String className, String source, Map<String, String> resources)
      throws IOException {
    Path classes = Files.createTempDirectory(file.getParent(), "classes");
    Path sourceFile =
        Files.writeString(classes.resolve(className.replaceAll(".*\\.", "") + ".java"), source);
    int exitCode =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                sourceFile.toString());
    assertThat(exitCode).as("the exit code of javac").isZero();
    String packagePath = className.replace('.', '/').replaceAll("[^/]*$", "");
    try (var jar = new JarOutputStream(Files.newOutputStream(file));
        var classFiles = Files.newDirectoryStream(classes, "*.class")) {
      for (var resource : resources.entrySet()) {
        jar.putNextEntry(new ZipEntry(resource.getKey()));
        jar.write(resource.getValue().getBytes(UTF_8));
      }
      for (Path classFile : classFiles) {
        jar.putNextEntry(new ZipEntry(packagePath + classFile.getFileName()));
        Files.copy(classFile, jar);
      }
    }
  }
}
