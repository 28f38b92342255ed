package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Event;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;

/**
 * A journal of stored format 1 has no event for the end of an absence, so its replay must find it.
 */
class Format1AbsencesTest {
  private final BareWorld world = new BareWorld(1);

  private void startFight(Rule... rules) {
    world.replayedVersion = Optional.of(Yard.GAME.migrations().getFirst().getStoredVersion());
    for (int seat = 0; seat < 2; seat++) {
      world.applyEvent(new Event.Joined<>(seat, Optional.empty(), Optional.empty()));
    }
    world.applyEvent(new Event.Moved<>(0, new Move.Challenge(1)));
    world.applyEvent(new Event.Moved<>(1, new Move.Respond(0, true)));
    for (Rule rule : rules) {
      world.applyEvent(new Event.Moved<>(0, new Move.ToggleRule(rule)));
    }
    for (int accept = 0; accept < 6; accept++) {
      world.applyEvent(
          new Event.Moved<>(
              accept % 2, new Move.Accept(world.getView(0).duel().orElseThrow().terms())));
    }
    while (world.getView(0).duel().orElseThrow().state() != DuelState.FIGHTING) {
      world.runTick();
    }
  }

  @Test
  void fighterLosesAfterFiftyTicksOffline() {
    startFight();
    world.applyEvent(new Event.Presence<>(1, false));
    IntStream.range(0, 49).forEach(_ -> world.runTick());
    assertThat(world.getView(0).duel()).isPresent();

    world.runTick();

    assertThat(world.getView(0).lastDuel().orElseThrow().winner()).contains(0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noForfeitFighterLosesAtOnceUnlessStranded(boolean stranded) {
    startFight(Rule.NO_FORFEIT);
    if (stranded) {
      world.applyEvent(new Event.Stranded<>(1));
    }

    world.applyEvent(new Event.Presence<>(1, false));

    assertThat(world.getView(0).duel().isPresent()).isEqualTo(stranded);
  }
}
