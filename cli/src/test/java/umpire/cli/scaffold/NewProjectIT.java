package umpire.cli.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import umpire.cli.harness.ProcessResult;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;

/** Generates, builds, plays and rebuilds a project, in a directory outside the checkout. */
@Timeout(600)
@EnabledIfSystemProperty(named = "ordeal.long", matches = "true")
class NewProjectIT {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  static final String VERSION = System.getProperty("umpire.version");
  static final String GAME_JAR = "My Game/target/my-game.jar";

  @TempDir Path directory;
  final List<Path> links = new ArrayList<>();

  @Test
  void aNewProjectBuildsAndIsPlayedThroughThePackedClient() throws IOException {
    assertThat(UmpireJar.run(directory, "new", "My Game").exitCode()).isZero();
    installUmpire();
    assertThat(runMaven("package")).contains("Tests run: 3, Failures: 0");
    installClient();
    try (ServerProcess server = ServerProcess.start(directory, "--dev", "--games", GAME_JAR)) {
      assertThat(runCommand(directory, "node", "play.js", server.getUrl().toString()).lines())
          .containsExactly("BAD_REQUEST", "[null,1,null]", "[2]");
      assertThat(server.createClient().get("pages/my-game/page.js").requireSuccess().getText())
          .contains("Pick a");

      Path rules = directory.resolve("My Game/src/main/java/com/example/mygame/Rules.java");
      Files.writeString(rules, Files.readString(rules).replace("My Game", "Renamed Game"));
      runMaven("package", "-Dmaven.test.skip");
      server.awaitLine("Loaded the rebuilt games");
      assertThat(server.createClient().get("api/games").getText()).contains("Renamed Game");

      Files.writeString(directory.resolve(GAME_JAR), "not a jar");
      server.awaitLine("Kept the previous games");
      assertThat(server.createClient().get("api/games").getText()).contains("Renamed Game");
    }
  }

  /**
   * Creates a local repository with this build's artifacts, and links to the libraries that it
   * used.
   */
  private void installUmpire() throws IOException {
    Path repository = Files.createDirectory(directory.resolve("repository"));
    try (Stream<Path> groups = Files.list(Path.of(System.getProperty("umpire.repository")))) {
      for (Path library : groups.filter(group -> !group.endsWith("umpire")).toList()) {
        links.add(Files.createSymbolicLink(repository.resolve(library.getFileName()), library));
      }
    }
    installArtifact("parent", CHECKOUT.resolve("pom.xml"), ".pom");
    for (String module : List.of("api", "engine", "testkit")) {
      String artifactPath = module + "/target/umpire-" + module + "-" + VERSION;
      installArtifact(module, CHECKOUT.resolve(module + "/pom.xml"), ".pom");
      installArtifact(module, CHECKOUT.resolve(artifactPath + ".jar"), ".jar");
      if (System.getProperty("quick") == null) {
        installArtifact(module, CHECKOUT.resolve(artifactPath + "-sources.jar"), "-sources.jar");
        installArtifact(module, CHECKOUT.resolve(artifactPath + "-javadoc.jar"), "-javadoc.jar");
      }
    }
  }

  private void installArtifact(String module, Path file, String suffix) throws IOException {
    String artifact = "umpire-" + module;
    Path versionDirectory = directory.resolve("repository/umpire/" + artifact + "/" + VERSION);
    Files.copy(
        file, Files.createDirectories(versionDirectory).resolve(artifact + "-" + VERSION + suffix));
  }

  @AfterEach
  void deleteLinks() throws IOException {
    for (Path link : links) {
      Files.delete(link);
    }
  }

  /** Packs and installs the client, and compiles a script against it and the game's types. */
  private void installClient() throws IOException {
    Path web = CHECKOUT.resolve("web");
    String tarball =
        runCommand(
            web.resolve("client"), "npm", "pack", "--silent", "--pack-destination", directory + "");
    Files.writeString(directory.resolve("package.json"), "{\"type\":\"module\"}");
    runCommand(
        directory, "npm", "install", "--prefer-offline", "--no-audit", "./" + tarball.strip());
    assertThat(directory.resolve("node_modules").toFile().list())
        .containsOnly(".package-lock.json", "@umpire");
    Files.writeString(
        directory.resolve("my-game.ts"),
        UmpireJar.run(directory, "types", "my-game", "--games", GAME_JAR).output());
    Files.copy(Path.of("src/test/resources/play.ts"), directory.resolve("play.ts"));
    runCommand(
        directory, web + "/node_modules/.bin/tsc", "--strict", "--module", "nodenext", "play.ts");
  }

  private String runMaven(String... goals) throws IOException {
    var arguments =
        new ArrayList<>(List.of("mvn", "-B", "-Dmaven.repo.local=" + directory + "/repository"));
    arguments.addAll(List.of(goals));
    return runCommand(directory.resolve("My Game"), arguments.toArray(String[]::new));
  }

  private static String runCommand(Path workingDirectory, String... arguments) throws IOException {
    var command = new ProcessBuilder(arguments).directory(workingDirectory.toFile());
    command.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    command.environment().remove("MAVEN_BASEDIR");
    return ProcessResult.run(command).requireSuccess();
  }
}
