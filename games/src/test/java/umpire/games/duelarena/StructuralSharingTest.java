package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Chance;
import umpire.api.Event;
import umpire.api.Step;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Me;

/**
 * The engine skips a value that is the same reference, so a step must replace only what changed.
 */
class StructuralSharingTest {
  private static final int PLAYER_COUNT = 200;
  private static final int WALKER_SEAT = 77;
  private static final Event<Move> WALK = new Event.Moved<>(WALKER_SEAT, new Move.Walk(120, 70));

  @Test
  void aWalkMoveReplacesOnlyOneWalker() {
    BareWorld world = createWorld(PLAYER_COUNT);
    WorldState before = world.state;

    world.applyEvent(WALK);

    assertOnlyOneWalkerIsReplaced(before, world.state);
    assertThat(world.state.spectacle().crowd()).isSameAs(before.spectacle().crowd());
  }

  @Test
  void aTickReplacesOnlyTheWalkerAndAvatarThatMoved() {
    BareWorld world = createWorld(PLAYER_COUNT);
    world.applyEvent(WALK);
    WorldState before = world.state;
    List<Avatar> oldAvatars = world.getView(0).players();

    world.runTick();

    List<Avatar> newAvatars = world.getView(0).players();
    assertOnlyOneWalkerIsReplaced(before, world.state);
    assertThat(listReplacedIndexes(oldAvatars, newAvatars)).containsExactly(WALKER_SEAT);
    assertThat(newAvatars.get(WALKER_SEAT).gear()).isSameAs(oldAvatars.get(WALKER_SEAT).gear());
  }

  @Test
  void aViewKeepsTheReferencesOfTheViewersUnchangedItems() {
    BareWorld world = createWorld(1);
    Me before = world.getView(0).me().orElseThrow();

    world.applyEvent(new Event.Moved<>(0, new Move.Walk(120, 70)));
    world.runTick();
    assertThat(world.getView(0).me().orElseThrow().inventory()).isSameAs(before.inventory());
    world.applyEvent(new Event.Moved<>(0, new Move.Drop(0)));

    Me after = world.getView(0).me().orElseThrow();
    assertThat(after.inventory()).isNotEqualTo(before.inventory());
    assertThat(after.equipment()).isSameAs(before.equipment());
    assertThat(after.bank()).isSameAs(before.bank());
    assertThat(after.bonuses()).isSameAs(before.bonuses());
    assertThat(after.condition()).isSameAs(before.condition());
  }

  /** {@code resume} rebuilds every avatar, so it finds one that a step left stale. */
  @Test
  void theUpdatedPublicViewEqualsARebuiltOne() {
    BareWorld world = createWorld(4);
    Chance chance = world.chance();
    var monkey = new Monkey(chance);
    var reachedStates = EnumSet.noneOf(DuelState.class);

    for (int index = 0; index < 2000; index++) {
      int seat = chance.below(4);
      if (chance.below(2) == 0) {
        world.runTick();
      } else if (chance.below(20) == 0) {
        world.applyEvent(
            new Event.Presence<>(
                seat, world.state.away().containsKey(seat) || chance.below(4) > 0));
      } else {
        world.tryApplyEvent(new Event.Moved<>(seat, monkey.move(seat, world.getView(seat))));
      }
      assertThat(Yard.GAME.resume(Yard.GAME.defaults(), world.state, world))
          .isEqualTo(Step.next(world.state));
      world.state.duels().values().forEach(duel -> reachedStates.add(duel.state()));
    }

    assertThat(reachedStates).contains(DuelState.FIGHTING);
  }

  private static BareWorld createWorld(int playerCount) {
    var world = new BareWorld(1);
    for (int seat = 0; seat < playerCount; seat++) {
      world.applyEvent(new Event.Joined<>(seat, Optional.empty(), Optional.empty()));
    }
    return world;
  }

  private static void assertOnlyOneWalkerIsReplaced(WorldState before, WorldState after) {
    assertThat(
            listReplacedIndexes(
                List.copyOf(before.walkers().values()), List.copyOf(after.walkers().values())))
        .containsExactly(WALKER_SEAT);
    assertThat(listReplacedIndexes(listOtherCollections(before), listOtherCollections(after)))
        .isEmpty();
  }

  private static List<Object> listOtherCollections(WorldState state) {
    return List.of(
        state.bots(),
        state.goods(),
        state.gear(),
        state.tactics(),
        state.away(),
        state.challenges(),
        state.duels(),
        state.results(),
        state.spectacle().bouts());
  }

  @SuppressWarnings("ReferenceEquality") // References are the subject of this test.
  private static <T> List<Integer> listReplacedIndexes(List<T> before, List<T> after) {
    assertThat(after).hasSameSizeAs(before);
    return IntStream.range(0, before.size())
        .filter(index -> before.get(index) != after.get(index))
        .boxed()
        .toList();
  }
}
