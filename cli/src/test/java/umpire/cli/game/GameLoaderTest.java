package umpire.cli.game;

import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.MTD_void;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Game;
import umpire.cli.serve.DevServer;
import umpire.games.arenaduel.ArenaDuel;
import umpire.server.Umpire;
import umpire.server.UmpireBuilder;
import umpire.store.Database;
import umpire.testkit.network.TestClient;

class GameLoaderTest {
  @TempDir static Path jarDirectory;
  private static Path v1;
  private static Path v2;

  @TempDir Path directory;

  @BeforeAll
  static void buildJars() throws IOException {
    v1 = VersionedJar.buildJar(jarDirectory, 1);
    v2 = VersionedJar.buildJar(jarDirectory, 2);
  }

  private static GameLoader createLoader(Path... jars) {
    return new GameLoader(List.of(jars), Optional.empty());
  }

  private static List<String> listCounterNames(GameLoader loader) throws IOException {
    return loader.loadGames().stream()
        .map(Game::manifest)
        .filter(manifest -> manifest.id().equals("counter"))
        .map(manifest -> manifest.version() + ": " + manifest.name())
        .toList();
  }

  @Test
  void eachJarHasItsOwnClassesAndManifests() throws IOException {
    assertThat(listCounterNames(createLoader(v1, v2)))
        .containsExactly("1: Counter 1", "2: Counter 2");
  }

  @Test
  void loadGameReturnsTheHighestVersionInEitherOrder() throws IOException {
    assertThat(createLoader(v1, v2).loadGame("counter").manifest().version()).isEqualTo(2);
    assertThat(createLoader(v2, v1).loadGame("counter").manifest().version()).isEqualTo(2);
  }

  @Test
  void twoJarsWithOneVersionAreRefusedByName() throws IOException {
    Path copy = Files.copy(v1, directory.resolve("copy.jar"));

    assertThatIllegalArgumentException()
        .isThrownBy(createLoader(v1, v2, copy)::loadGames)
        .withMessageContaining("version 1 of counter is in both " + v1 + " and " + copy);
  }

  @Test
  void manifestDirectoryOverridesEveryVersionAndRejectsAFileThatNoGameReads() throws IOException {
    Path gameDirectory = Files.createDirectory(directory.resolve("counter"));
    Files.writeString(gameDirectory.resolve("settings.json"), "{\"name\":\"Custom\"}");
    var loader = new GameLoader(List.of(v1, v2), Optional.of(directory));
    assertThat(listCounterNames(loader)).containsExactly("1: Custom", "2: Custom");

    Files.writeString(gameDirectory.resolve("unused.json"), "{}");
    assertThatIllegalArgumentException()
        .isThrownBy(loader::loadGames)
        .withMessageContaining("unused.json: no game reads it");
  }

  @Test
  void devServerServesThePageAndThePlaygroundOfTheHighestVersion() throws IOException {
    try (var server = new DevServer(createLoader(v1, v2), GameLoaderTest::createBuilder)) {
      var client = new TestClient(server.getServer().url());

      assertThat(client.get("pages/counter/page.js").getText()).isEqualTo("// page 2");
      assertThat(
              client
                  .withHeader("Authorization", "Bearer " + server.getPlaygroundUrl().split("=")[1])
                  .post("api/playground", "{'type':'open','game':'counter','seats':1,'seed':1}")
                  .getText())
          .contains("version2");
    }
  }

  @Test
  void jarMayReplaceABuiltInGamesClassButNotTheApiAndInheritsNoManifest() throws Exception {
    try (GameJarLoader loader =
        GameJarLoader.openJar(writeClassJar(1, ArenaDuel.class.getName(), Game.class.getName()))) {
      assertThat(loader.loadClass(ArenaDuel.class.getName()).getClassLoader()).isSameAs(loader);
      assertThat(loader.loadClass(Game.class.getName())).isSameAs(Game.class);
      assertThat(loader.getParent().getResource("manifests/duel-arena/items.json")).isNotNull();
      assertThat(loader.getResource("manifests/duel-arena/items.json")).isNull();
    }
  }

  @Test
  void classWithNoRoomForACheckStillLoads() throws Exception {
    try (GameJarLoader loader = GameJarLoader.openJar(writeClassJar(65_535, "example.Huge"))) {
      assertThat(Class.forName("example.Huge", true, loader).getDeclaredMethods()).hasSize(1);
    }
  }

  /** Writes a jar of classes that each have one method of {@code codeLength} bytes. */
  private Path writeClassJar(int codeLength, String... classNames) throws IOException {
    Path file = directory.resolve("classes.jar");
    try (var jar = new JarOutputStream(Files.newOutputStream(file))) {
      for (String name : classNames) {
        jar.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
        jar.write(
            ClassFile.of()
                .build(
                    ClassDesc.of(name),
                    type ->
                        type.withMethodBody(
                            "run",
                            MTD_void,
                            ACC_PUBLIC | ACC_STATIC,
                            code -> {
                              IntStream.range(1, codeLength).forEach(_ -> code.nop());
                              code.return_();
                            })));
      }
    }
    return file;
  }

  private static UmpireBuilder createBuilder(List<Game<?, ?, ?, ?>> games) {
    UmpireBuilder builder = Umpire.builder().port(0).database(Database.inMemory());
    games.forEach(builder::game);
    return builder;
  }
}
