package umpire.games.duelarena;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Bout;
import umpire.games.duelarena.view.Pairing;

/**
 * The part of a world that is no secret. A player sees what is in sight, and a spectator all of it.
 * The component names are part of the stored format.
 *
 * @param crowd each player's avatar, by seat
 * @param bouts each duel that is in an arena, by the challenger's seat
 * @param scoreboard a row for each of {@code bouts}, and absent if there are none
 */
record PublicView(List<Avatar> crowd, List<Bout> bouts, Optional<List<Pairing>> scoreboard) {
  private static final int SIGHT_RADIUS = 24;

  List<Avatar> listAvatarsInSight(Tile origin) {
    return new AvatarsInSight(crowd, origin, SIGHT_RADIUS);
  }

  List<Bout> listBoutsInSight(Tile origin, Setting setting) {
    var visibleBouts = new ArrayList<Bout>();
    for (Bout bout : bouts) {
      if (setting.arena(bout.arena()).floor().distance(origin) <= SIGHT_RADIUS) {
        visibleBouts.add(bout);
      }
    }
    return visibleBouts.size() == bouts.size() ? bouts : visibleBouts;
  }
}
