package umpire.cli.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import umpire.engine.room.Room;
import umpire.engine.room.RoomFactory;
import umpire.engine.room.state.StateWriter;

/** The rules of docs/architecture.md. Maven enforces the dependencies between modules. */
class ArchitectureTest {
  private static final int MAX_FILES_PER_PACKAGE = 20;

  /** Each module's layers, lowest first. "." is the module's root package. */
  private static final Map<String, List<String>> LAYERS_BY_MODULE =
      Map.of(
          "engine",
          List.of(
              "absence value",
              "json room.policy",
              "ledger protocol",
              "protocol.http spi",
              "clock delta monitor queue schema version",
              "match",
              "journal",
              "replay spi.store",
              "room.state",
              "room.broadcast room.inventory",
              "room.play",
              "room.member",
              "room.command",
              "room",
              "shard"),
          "store",
          List.of(
              "jdbc",
              "journal ledger",
              "driver",
              "player postgres sqlite",
              "rating",
              "room",
              "maintenance",
              "."),
          "server",
          List.of(
              "auth metrics",
              "limit",
              "connection room",
              "admin http",
              "api site upgrade websocket",
              "."),
          "cluster",
          List.of("membership transport", "sharding", "."),
          "testkit",
          List.of(
              "fake network simulate.game simulate.trace",
              ". simulate.client",
              "playground simulate.check simulate.fault",
              "simulate.leak",
              "simulate"),
          "cli",
          List.of("game load log scaffold", "option serve", "command", "."));

  private static final List<String> CORE_MODULES =
      LAYERS_BY_MODULE.keySet().stream().sorted().toList();
  private static final JavaClasses CORE =
      importClasses(CORE_MODULES.stream().map(module -> module + "/target/classes"));

  @ParameterizedTest
  @FieldSource("CORE_MODULES")
  void everyPackageHasALayer(String module) {
    classes()
        .that()
        .resideInAPackage("umpire." + module + "..")
        .should()
        .resideInAnyPackage(toPackageNames(module, LAYERS_BY_MODULE.get(module)))
        .because("a new package must be added to LAYERS_BY_MODULE")
        .check(CORE);
  }

  /** This also rules out cycles. */
  @ParameterizedTest
  @FieldSource("CORE_MODULES")
  void aPackageDependsOnlyOnLowerLayers(String module) {
    List<String> layers = LAYERS_BY_MODULE.get(module);
    for (int index = 0; index < layers.size(); index++) {
      String[] sameOrHigher = toPackageNames(module, layers.subList(index, layers.size()));
      for (String name : toPackageNames(module, List.of(layers.get(index)))) {
        noClasses()
            .that()
            .resideInAPackage(name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                Stream.of(sameOrHigher).filter(other -> !other.equals(name)).toArray(String[]::new))
            .check(CORE);
      }
    }
  }

  @Test
  void noCorePackageHasTooManyFiles() {
    Map<String, Long> fileCounts =
        CORE.stream()
            .filter(JavaClass::isTopLevelClass)
            .collect(groupingBy(JavaClass::getPackageName, counting()));

    assertThat(fileCounts)
        .allSatisfy((name, count) ->
            assertThat(count).as("files in " + name).isLessThanOrEqualTo(MAX_FILES_PER_PACKAGE));
  }

  @Test
  void onlyRoomChangesARoomsState() {
    classes()
        .that()
        .belongToAnyOf(StateWriter.class)
        .should()
        .onlyHaveDependentClassesThat()
        .belongToAnyOf(Room.class, RoomFactory.class, StateWriter.class)
        .check(CORE);
  }

  @Test
  void theStoreAndTheClusterDoNotDependOnRoomsOrShards() {
    noClasses()
        .that()
        .resideInAnyPackage("umpire.store..", "umpire.cluster..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("umpire.engine.room..", "umpire.engine.shard", "umpire.engine.queue")
        .check(CORE);
  }

  @Test
  void theEngineUsesNoSocketSqlOrSystemClock() {
    noClasses()
        .that()
        .resideInAPackage("umpire.engine..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.(sql\\..*|net\\.(http\\..*|.*Socket)|nio\\.channels\\..*)")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(Instant.class, "now")
        .check(CORE);
  }

  @Test
  void nothingForcesAGarbageCollection() {
    noClasses()
        .should()
        .callMethod(System.class, "gc")
        .orShould()
        .callMethod(Runtime.class, "gc")
        .check(CORE);
  }

  @Test
  void gamesExamplesAndTheirTestsDoNotDependOnTheEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("umpire.engine..", "umpire.testkit.fake")
        .check(
            importClasses(
                Stream.of(
                    "games/target/classes",
                    "games/target/test-classes",
                    "examples/target/classes",
                    "examples/target/test-classes")));
  }

  /** Imports each directory, given relative to the repository. */
  private static JavaClasses importClasses(Stream<String> directories) {
    List<Path> paths = directories.map(directory -> Path.of("..", directory)).toList();
    assertThat(paths).allSatisfy(path -> assertThat(path).isNotEmptyDirectory());
    return new ClassFileImporter().importPaths(paths);
  }

  private static String[] toPackageNames(String module, List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Stream.of(layer.split(" ")))
        .map(name -> "umpire." + module + (name.equals(".") ? "" : "." + name))
        .toArray(String[]::new);
  }
}
