package umpire.cli.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import umpire.cli.harness.GameJarWriter;

/** Builds jars of the game "counter", whose versions have the same class and resource names. */
public final class VersionedJar {
  private static final String SOURCE =
      """
      package example;

      import umpire.api.*;

      public final class Counter implements GameFactory {
        public record Settings(String name) {}
        public record View(int version%1$d) {}

        public record Rules(String name) implements SimpleGame<Integer, Boolean, View> {
          public Manifest manifest() {
            return Manifest.fixed("counter", name, 1, 1).withVersion(%1$d).withDisclosure();
          }
          public Integer start(int seats, Context context) { return 0; }
          public Step<Integer> move(Integer count, int seat, Boolean move, Context context) {
            return Step.next(count + 1);
          }
          public View view(Integer count, Viewer viewer) { return new View(count); }
          public Status status(Integer count) {
            return count < %1$d ? Status.playing(count) : new Status.Over(java.util.List.of(0), "won");
          }
          public boolean awaits(int seat, View view) { return true; }
        }

        public Game<?, ?, ?, ?> create(Manifests manifests) {
          return manifests.read("counter/settings.json", Settings.class, s -> new Rules(s.name()));
        }
      }
      """;

  private VersionedJar() {}

  /** Writes {@code vVERSION.jar} in {@code directory}, and returns its path. */
  public static Path buildJar(Path directory, int version) throws IOException {
    Path file = directory.resolve("v" + version + ".jar");
    var resources =
        Map.of(
            "META-INF/services/umpire.api.GameFactory", "example.Counter",
            "manifests/counter/settings.json", "{\"name\":\"Counter " + version + "\"}",
            "pages/counter/page.js", "// page " + version);
    GameJarWriter.compileAndWrite(file, "example.Counter", SOURCE.formatted(version), resources);
    return file;
  }
}
