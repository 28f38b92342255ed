package umpire.games.duelarena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.owned;
import static umpire.games.duelarena.Yard.result;
import static umpire.games.duelarena.Yard.tile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;

/** Stored worlds under edited manifests. Ada stakes 1,000 coins against Bo's 3 rubies. */
class ManifestChangeTest {
  private static final String FIRST_FLOOR = "\"x\": 70, \"z\": 90, \"width\": 20, \"depth\": 24";

  @TempDir Path directory;
  private final Yard yard = new Yard();

  @AfterEach
  void assertViewsMatchTheLedger() {
    assertThat(yard.table.ledger().reconcile().faults()).isEmpty();
    for (var player : List.of(yard.ada, yard.bo)) {
      assertThat(owned(player)).isEqualTo(yard.table.ledger().holdings(player));
    }
  }

  private void deploy(DuelArena game) {
    yard.table.deploy(game);
    yard.ada.connects();
    yard.bo.connects();
  }

  private DuelArena renameItem(String item) throws IOException {
    String quoted = "\"" + item + "\"";
    Yard.save(
        directory,
        "kit.json",
        Yard.bundled("kit.json").replace(quoted, "\"renamed\"").getBytes(UTF_8));
    return Yard.edited(directory, "items.json", quoted, "\"renamed\"");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void editedColourKeepsTheFight(boolean crashed) throws IOException {
    yard.fight();
    View before = yard.ada.view();
    DuelArena edited = Yard.edited(directory, "items.json", "#d42a4c", "#d42a4d");
    if (crashed) {
      yard.table.crashAndDeploy(edited);
    }
    deploy(edited);

    assertThat(yard.ada.view()).isEqualTo(before);
    assertThat(yard.ada.room().optionsJson()).contains("#d42a4d");
    yard.bo.plays(new Move.Forfeit());
    yard.assertWinner(Optional.of(yard.ada));
  }

  @Test
  void removedItemThatIsWornGoesToTheBankAndTheFightContinues() throws IOException {
    yard.fight();
    deploy(renameItem("thorn-whip"));

    assertThat(duel(yard.ada).state()).isEqualTo(DuelState.FIGHTING);
    assertThat(me(yard.ada).bank()).contains(new Stack("thorn-whip", 1));
    yard.bo.plays(new Move.Forfeit());
    yard.assertWinner(Optional.of(yard.ada));
    yard.walk(yard.ada, Yard.HOSPITAL);
    assertThat(yard.ada.tries(new Move.Withdraw("thorn-whip", 1))).isEqualTo("NO_SUCH_ITEM");
  }

  @Test
  void removedItemStaysInTheBankWhenACountdownIsCancelled() throws IOException {
    yard.reach(DuelState.COUNTDOWN);
    deploy(renameItem("thorn-whip"));
    yard.ada.plays(new Move.Cancel());

    assertThat(me(yard.ada).bank()).contains(new Stack("thorn-whip", 1));
    yard.assertWinner(Optional.empty());
  }

  @ParameterizedTest
  @EnumSource(
      value = DuelState.class,
      names = {"CONFIRMING", "COUNTDOWN", "FIGHTING"})
  void removedStakeCancelsOnlyItsDuel(DuelState state) throws IOException {
    var cy = yard.table.seat("Cy");
    var di = yard.table.seat("Di");
    Yard.meet(cy, di);
    yard.reach(state);
    deploy(renameItem("ruby"));

    assertThat(result(yard.ada).reason()).isEqualTo(Result.Reason.CANCELLED);
    yard.assertWinner(Optional.empty());
    assertThat(me(yard.bo).bank()).contains(new Stack("ruby", 10));
    assertThat(duel(cy.connects()).state()).isEqualTo(DuelState.RULES);
  }

  @Test
  void decidedDuelIsPaidEvenIfItsStakeIsRemoved() throws IOException {
    yard.reach(DuelState.FINISHED);
    int winner = Yard.bout(yard.ada).winner().orElseThrow();
    deploy(renameItem("ruby"));

    yard.assertWinner(Optional.of(winner == yard.ada.seat() ? yard.ada : yard.bo));
  }

  @Test
  void removedArenaCancelsItsDuel() throws IOException {
    yard.fight();
    deploy(Yard.edited(directory, "layout.json", FIRST_FLOOR, FIRST_FLOOR.replace("24", "23")));

    assertThat(yard.ada.view().duel()).isEmpty();
    assertThat(tile(yard.ada)).isEqualTo(Yard.GAME.defaults().layout().winnersReturn());
    yard.assertWinner(Optional.empty());
  }

  @Test
  void duelFollowsItsArenaToAnotherIndex() throws IOException {
    yard.fight();
    Tile before = tile(yard.ada);
    String addedArena =
        """
        "arenas": [{"floor": {"x": 120, "z": 90, "width": 10, "depth": 10},
          "spawns": [{"x": 122, "z": 92}, {"x": 122, "z": 97}], "pillars": []},
        """;
    deploy(Yard.edited(directory, "layout.json", "\"arenas\": [", addedArena));

    assertThat(duel(yard.ada).arena()).contains(1);
    assertThat(tile(yard.ada)).isEqualTo(before);
  }

  @Test
  void playerUnderANewObstacleMovesToTheLobbyAndOthersKeepWalking() throws IOException {
    yard.walk(yard.ada, new Tile(55, 45));
    yard.bo.plays(new Move.Walk(130, 50));
    deploy(
        Yard.edited(
            directory,
            "layout.json",
            "\"obstacles\": [",
            "\"obstacles\": [{\"x\": 54, \"z\": 44, \"width\": 3, \"depth\": 3}"));

    assertThat(tile(yard.ada).distance(new Tile(105, 60))).isLessThanOrEqualTo(5);
    assertThat(me(yard.bo).destination()).contains(new Tile(130, 50));
  }
}
