package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Account;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.view.Result;

/** Equal fighters with equal orders, on the bare rules so that many fights are quick. */
class MirrorTest {
  /** Each stakes 5 coins, and they fight to the end. */
  static BareWorld fight(long seed, Move preparation) {
    var world = new BareWorld(seed);
    world.applyEvent(new Event.Joined<>(0, Optional.of(preparation), Optional.empty()));
    world.applyEvent(new Event.Joined<>(1, Optional.of(preparation), Optional.empty()));
    world.applyEvent(new Event.Moved<>(0, new Move.Challenge(1)));
    world.applyEvent(new Event.Moved<>(1, new Move.Respond(0, true)));
    playForBoth(world, new Move.Accept(1));
    playForBoth(world, new Move.Stake(0, 5));
    playForBoth(world, new Move.Accept(4));
    playForBoth(world, new Move.Accept(5));
    IntStream.range(0, 5).forEach(any -> world.runTick());
    playForBoth(world, new Move.Attack());
    while (!world.state.duels().isEmpty()) {
      world.runTick();
    }
    return world;
  }

  static void playForBoth(BareWorld world, Move move) {
    world.applyEvent(new Event.Moved<>(0, move));
    world.applyEvent(new Event.Moved<>(1, move));
  }

  static List<Move> styles() {
    return List.of(
        new Move.SetStance(Stance.AGGRESSIVE),
        new Move.Equip(4),
        new Move.SetSpell(Optional.of(Spell.INFERNO)));
  }

  /**
   * About one fight in twenty is a double death. An edge from the order of processing would give
   * all of those to one seat, so their being draws is the sharper half of this test.
   */
  @ParameterizedTest
  @MethodSource("styles")
  void neitherSeatIsFavouredAndDoubleDeathsAreDraws(Move preparation) {
    int fights = 300;
    int[] wins = new int[2];
    for (int seed = 0; seed < fights; seed++) {
      BareWorld world = fight(seed, preparation);
      Result result = world.state.results().get(0);
      assertThat(result.reason()).isEqualTo(Result.Reason.DEATH);
      result.winner().ifPresent(seat -> wins[seat]++);
      for (int seat = 0; seat < 2; seat++) {
        var payee = new Account.Holdings(result.winner().orElse(seat));
        assertThat(world.effects)
            .contains(new Effect.Transfer(new Account.Escrow(seat), payee, "coins", 5));
      }
    }
    int decided = wins[0] + wins[1];
    assertThat(fights - decided).isBetween(5, 50);
    assertThat((double) Math.abs(wins[0] - wins[1])).isLessThan(3 * Math.sqrt(decided));
  }
}
