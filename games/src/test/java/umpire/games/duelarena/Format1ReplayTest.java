package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Event;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Me;

/** The events of stored format 1 must keep the results that the ledger has already paid. */
class Format1ReplayTest {
  private static final int DAGGER_SLOT = 2;
  private static final Tile WINNERS_RETURN = new Tile(102, 60);

  private final BareWorld world = new BareWorld(1);

  @BeforeEach
  void seatPlayers() {
    world.replayedVersion = Optional.of(Yard.GAME.migrations().getFirst().getStoredVersion());
    for (int seat = 0; seat < 3; seat++) {
      world.applyEvent(new Event.Joined<>(seat, Optional.empty(), Optional.empty()));
    }
  }

  @Test
  void aDeclinedPlayerChallengesAgainAtOnce() {
    playMove(0, new Move.Challenge(1));
    playMove(1, new Move.Respond(0, false));

    assertThat(world.tryApplyEvent(new Event.Moved<>(0, new Move.Challenge(1)))).isTrue();
  }

  @Test
  void theSpellAndThePrayerStayAndNobodyRetaliates() {
    startFight(new Move.ToggleRule(Rule.NO_MOVEMENT));
    playMove(0, new Move.Pray(Prayer.EMPOWER_MELEE, true));
    playMove(0, new Move.SetSpell(Optional.of(Spell.FROST)));
    playMove(0, new Move.Equip(DAGGER_SLOT));
    playMove(0, new Move.Attack());
    runTicks(5);

    assertThat(getMe(0).offence().spell()).contains(Spell.FROST);
    assertThat(getMe(0).condition().prayers()).containsExactly(Prayer.EMPOWER_MELEE);
    assertThat(getMe(1).condition().attacking()).isFalse();
  }

  @Test
  void theWinnerReturnsToAnOccupiedTileWithoutTheBannedGear() {
    playMove(2, new Move.Walk(WINNERS_RETURN.x(), WINNERS_RETURN.z()));
    startFight(new Move.ToggleSlot(Slot.HEAD));
    playMove(1, new Move.Forfeit());

    assertThat(new Tile(getMe(0).x(), getMe(0).z())).isEqualTo(WINNERS_RETURN);
    assertThat(getMe(0).equipment()).doesNotContainKey(Slot.HEAD);
    assertThat(world.getView(0).unseenResult()).isEmpty();
  }

  private void startFight(Move toggle) {
    playMove(0, new Move.Challenge(1));
    playMove(1, new Move.Respond(0, true));
    playMove(0, toggle);
    for (int terms = 2; terms <= 4; terms++) {
      playMove(0, new Move.Accept(terms));
      playMove(1, new Move.Accept(terms));
    }
    runTicks(5);
  }

  private void playMove(int seat, Move move) {
    world.applyEvent(new Event.Moved<>(seat, move));
  }

  private void runTicks(int tickCount) {
    IntStream.range(0, tickCount).forEach(_ -> world.runTick());
  }

  private Me getMe(int seat) {
    return world.getView(seat).me().orElseThrow();
  }
}
