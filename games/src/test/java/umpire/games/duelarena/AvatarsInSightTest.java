package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.view.Avatar;

class AvatarsInSightTest {
  private static final Avatar NEAR = createAvatar(0, 2);
  private static final Avatar FAR = createAvatar(1, 3);
  private static final Tile ORIGIN = new Tile(0, 0);

  @Test
  void equalsAnyListOfTheAvatarsWithinTheRadius() {
    var crowd = List.of(NEAR, FAR);
    var visible = new AvatarsInSight(crowd, ORIGIN, 2);

    assertThat(visible).containsExactly(NEAR).hasSameHashCodeAs(List.of(NEAR));
    assertThat(visible.equals(List.of(NEAR))).isTrue();
    assertThat(visible.equals(new AvatarsInSight(crowd, ORIGIN, 2))).isTrue();
    assertThat(visible.equals(new AvatarsInSight(List.of(NEAR, createAvatar(1, 9)), ORIGIN, 2)))
        .isTrue();
    assertThat(visible.equals(new AvatarsInSight(crowd, new Tile(1, 0), 2))).isFalse();
    assertThat(visible.equals(new AvatarsInSight(crowd, ORIGIN, 3))).isFalse();
  }

  private static Avatar createAvatar(int seat, int x) {
    return new Avatar(seat, x, 0, 99, List.of(), Optional.empty());
  }
}
