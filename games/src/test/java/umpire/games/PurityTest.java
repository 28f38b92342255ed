package umpire.games;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Bot;
import umpire.api.Game;
import umpire.games.arenaduel.ArenaDuel;
import umpire.games.duelarena.DuelArenaFactory;
import umpire.games.linkfight.LinkFight;
import umpire.games.numberguess.NumberGuess;
import umpire.games.resistance.Resistance;
import umpire.testkit.GameLoader;
import umpire.testkit.simulate.Simulation;

/** Keeps clocks, threads, I/O and the JDK's randomness out of the rules. */
class PurityTest {
  static final JavaClasses GAMES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("umpire.games");

  @Test
  void gamesUseOnlyTheApiAndTheJdksValues() {
    classes()
        .should()
        .onlyDependOnClassesThat(
            describe(
                "are the api, or plain values",
                type ->
                    type.getBaseComponentType().isPrimitive()
                        || type.getBaseComponentType()
                            .getName()
                            .matches(
                                "umpire\\.(api|games)\\..*|java\\.time\\.Duration|java\\.(lang|util|util\\.function|util\\.stream)\\.[^.]+")))
        .check(GAMES);
  }

  @Test
  void gamesUseNoClockThreadOrRandomness() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(lang\\.(System|Runtime|Thread.*|Process.*|ClassLoader)|util\\.(.*Random|UUID|Date|.*Calendar|Timer))")
        .orShould()
        .callMethodWhere(
            describe(
                "draws, reads a file or forks",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches("java\\..*\\.(random|shuffle|getResource.*|parallel.*)\\(.*")))
        .check(GAMES);
  }

  @Test
  void gamesKeepNothingBetweenCalls() {
    noFields().that().areStatic().should().notBeFinal().check(GAMES);
  }

  @Test
  void objectsThatOutliveACallHaveOnlyFinalFields() {
    assertThat(listReassignableFields(GAMES)).isEmpty();
  }

  @Test
  void reassignableFieldsAreFoundInAGameAndInWhatItHolds() {
    JavaClasses classes = new ClassFileImporter().importClasses(StatefulGame.class, Counter.class);

    assertThat(listReassignableFields(classes))
        .map(JavaField::getName)
        .containsExactlyInAnyOrder("lastSeatCount", "count");
  }

  /** A final field can still hold a collection or an array that changes. */
  @ParameterizedTest
  @MethodSource("listGameFactories")
  void playingDoesNotChangeAGame(Supplier<Game<?, ?, ?, ?>> gameFactory) {
    Game<?, ?, ?, ?> playedGame = gameFactory.get();

    Simulation.of(playedGame).run(1);

    assertThat(playedGame).usingRecursiveComparison().isEqualTo(gameFactory.get());
  }

  @Test
  void noGameUsesAnother() {
    slices().matching("umpire.games.(*)..").should().notDependOnEachOther().check(GAMES);
  }

  static List<Supplier<Game<?, ?, ?, ?>>> listGameFactories() {
    return List.of(
        ArenaDuel::new,
        LinkFight::new,
        NumberGuess::new,
        Resistance::new,
        () -> new DuelArenaFactory().create(GameLoader.openManifests(Optional.empty())));
  }

  /** Follows the types of fields, from each game, each bot strategy and each static field. */
  private static List<JavaField> listReassignableFields(JavaClasses classes) {
    var pendingFields = new ArrayDeque<JavaField>();
    for (JavaClass type : classes) {
      boolean isShared = type.isAssignableTo(Game.class) || type.isAssignableTo(Bot.Strategy.class);
      type.getAllFields().stream()
          .filter(field -> isShared || field.getModifiers().contains(JavaModifier.STATIC))
          .forEach(pendingFields::add);
    }
    var visitedFields = new HashSet<JavaField>();
    while (!pendingFields.isEmpty()) {
      JavaField field = pendingFields.remove();
      if (classes.contain(field.getOwner().getName()) && visitedFields.add(field)) {
        for (JavaClass type : field.getType().getAllInvolvedRawTypes()) {
          pendingFields.addAll(type.getAllFields());
          if (classes.contain(type.getName())) {
            type.getAllSubclasses().forEach(subtype -> pendingFields.addAll(subtype.getFields()));
          }
        }
      }
    }
    return visitedFields.stream()
        .filter(field -> !field.getModifiers().contains(JavaModifier.FINAL))
        .toList();
  }

  static final class Counter {
    int count;
  }

  abstract static class StatefulGame implements Game<Void, Void, Void, Void> {
    final List<Counter> counters = List.of();
    int lastSeatCount;
  }
}
