package umpire.cli.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import umpire.cli.harness.GameJarWriter;

/**
 * Releases of an outside game, "pot", as jars with the same class names. Seat 0 and seat 1 bet in
 * turn until one bets 0.
 */
public record PotJars(Path directory) {
  private static final String SOURCE =
      """
      package example;

      import java.util.List;
      import umpire.api.*;

      public final class Pot implements SimpleGame<Pot.State, Pot.Bet, Pot.View> {
        record State(int pot, int betCount, boolean over FIELD) {}
        record Bet(int chips) {}
        record View(int pot, int betCount) {}

        public Manifest manifest() { return Manifest.fixed("pot", "Pot", 2, 2).withVersion(VERSION); }
        public List<Migration> migrations() { return List.of(MIGRATION); }
        public State start(int seats, Context context) { return new State(0, 0, false VALUE); }
        public Step<State> move(State state, int seat, Bet bet, Context context) {
          int pot = state.pot() + Math.max(0, bet.chips() - RAKE);
          return Step.next(new State(pot, state.betCount() + 1, bet.chips() == 0 VALUE));
        }
        public View view(State state, Viewer viewer) { return new View(state.pot(), state.betCount()); }
        public Status status(State state) {
          return state.over() ? new Status.Over(List.of(0), "done") : Status.playing(state.betCount());
        }
        public boolean awaits(int seat, View view) { return view.betCount() % 2 == seat; }
      }
      """;

  /** What differs between the releases. */
  public enum Release {
    ORIGINAL(1, 0, false, false),
    RAKED(1, 2, false, false),
    ADDED_FIELD(1, 0, true, false),
    VERSION_2_WITHOUT_MIGRATION(2, 0, true, false),
    VERSION_2(2, 0, true, true);

    private final String source;

    Release(int version, int rake, boolean hasAnte, boolean hasMigration) {
      source =
          SOURCE
              .replace("VERSION", String.valueOf(version))
              .replace("RAKE", String.valueOf(rake))
              .replace("FIELD", hasAnte ? ", int ante" : "")
              .replace("VALUE", hasAnte ? ", 5" : "")
              .replace(
                  "MIGRATION",
                  hasMigration ? "Migration.from(1).addField(State.class, \"ante\", 5)" : "");
    }
  }

  /**
   * Returns the option {@code --games} for {@code releases}, and builds each that is not yet built.
   */
  public String formatOption(Release... releases) throws IOException {
    var paths = new ArrayList<String>();
    for (Release release : releases) {
      Path jar = directory.resolve(release + ".jar");
      if (!Files.exists(jar)) {
        GameJarWriter.compileAndWrite(
            jar,
            "example.Pot",
            release.source,
            Map.of(
                GameJarWriter.SERVICE_FILE, "example.Pot", "pages/pot/page.js", "// " + release));
      }
      paths.add(jar.toString());
    }
    return "--games=" + String.join(",", paths);
  }

  /** Returns the option {@code --manifests} for Duel Arena's items with one colour changed. */
  public String formatEditedManifestsOption() throws IOException {
    String items =
        Files.readString(Path.of("../games/src/main/resources/manifests/duel-arena/items.json"));
    assertThat(items).contains("#d42a4c");
    Path manifests = directory.resolve("manifests");
    Files.writeString(
        Files.createDirectories(manifests.resolve("duel-arena")).resolve("items.json"),
        items.replace("#d42a4c", "#d42a4d"));
    return "--manifests=" + manifests;
  }
}
