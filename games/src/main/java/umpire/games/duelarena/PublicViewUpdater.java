package umpire.games.duelarena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.games.duelarena.combat.Fighter;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.view.Avatar;
import umpire.games.duelarena.view.Bout;
import umpire.games.duelarena.view.Pairing;

/**
 * Derives the {@link PublicView} of {@code world} from the previous one. An unchanged avatar, bout
 * or list keeps its reference, so the engine skips it when it hashes a state or diffs two views.
 */
record PublicViewUpdater(StateBuilder world) {
  private static final Comparator<Avatar> BY_SEAT = Comparator.comparingInt(Avatar::seat);

  /** Rebuilds the bouts, and the avatars of {@code dirtySeats}, which may repeat a seat. */
  PublicView updateView(PublicView previous, List<Integer> dirtySeats) {
    List<Bout> bouts = updateBouts(previous.bouts());
    return new PublicView(
        dirtySeats.isEmpty() ? previous.crowd() : updateAvatars(previous.crowd(), dirtySeats),
        bouts,
        updateScoreboard(previous, bouts));
  }

  private static Optional<List<Pairing>> updateScoreboard(PublicView previous, List<Bout> bouts) {
    if (bouts.isEmpty()) {
      return Optional.empty();
    }
    Optional<List<Pairing>> scoreboard =
        Optional.of(Lists.map(bouts, PublicViewUpdater::buildPairing));
    return scoreboard.equals(previous.scoreboard()) ? previous.scoreboard() : scoreboard;
  }

  private static Pairing buildPairing(Bout bout) {
    return new Pairing(bout.duel(), bout.arena(), Lists.map(bout.fighters(), Bout.Duellist::seat));
  }

  private List<Avatar> updateAvatars(List<Avatar> previous, List<Integer> dirtySeats) {
    var avatars = new ArrayList<>(previous);
    for (int seat : dirtySeats) {
      if (world.hasPlayer(seat)) {
        putAvatar(avatars, buildAvatar(seat));
      } else {
        avatars.removeIf(avatar -> avatar.seat() == seat);
      }
    }
    return avatars.equals(previous) ? previous : List.copyOf(avatars);
  }

  private static void putAvatar(List<Avatar> avatars, Avatar avatar) {
    int index = Collections.binarySearch(avatars, avatar, BY_SEAT);
    if (index < 0) {
      avatars.add(-index - 1, avatar);
    } else if (!avatars.get(index).equals(avatar)) {
      avatars.set(index, avatar);
    }
  }

  private Avatar buildAvatar(int seat) {
    Tile tile = world.getWalker(seat).tile();
    Optional<Duel> duel = world.findDuel(seat);
    return new Avatar(
        seat,
        tile.x(),
        tile.z(),
        duel.isPresent() ? duel.get().fighter(seat).hp() : Fighter.LEVEL,
        world.getGear(seat).getVisibleItemIndexes(),
        findBusyReason(seat, duel.isPresent()));
  }

  private Optional<Avatar.Busy> findBusyReason(int seat, boolean inDuel) {
    if (world.isAway(seat)) {
      return Optional.of(Avatar.Busy.AWAY);
    }
    return inDuel
        ? Optional.of(Avatar.Busy.DUEL)
        : Challenges.pending(world, seat).map(_ -> Avatar.Busy.CHALLENGE);
  }

  private List<Bout> updateBouts(List<Bout> previous) {
    var bouts = new ArrayList<Bout>();
    for (Duel duel : world.getDuels()) {
      if (duel.stage() instanceof Duel.InArena stage) {
        Bout bout = buildBout(duel, stage);
        int previousIndex = previous.indexOf(bout);
        bouts.add(previousIndex < 0 ? bout : previous.get(previousIndex));
      }
    }
    return bouts.equals(previous) ? previous : List.copyOf(bouts);
  }

  private Bout buildBout(Duel duel, Duel.InArena stage) {
    return new Bout(
        duel.id(),
        stage.arena(),
        duel.state(),
        stage instanceof Duel.Countdown countdown
            ? Optional.of(Arenas.count(countdown, world.tick))
            : Optional.empty(),
        stage.fight().tick(),
        Lists.map(duel.seats(), seat -> buildDuellist(seat, duel.fighter(seat))),
        stage.fight().blows(),
        stage instanceof Duel.Finished finished
            ? finished.winner().map(duel.seats()::get)
            : Optional.empty());
  }

  private Bout.Duellist buildDuellist(int seat, Fighter fighter) {
    return new Bout.Duellist(
        seat, fighter.hp(), world.getLoadout(seat).style(), fighter.prayers().protection());
  }
}
