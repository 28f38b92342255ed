package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import umpire.api.Belongings;
import umpire.games.duelarena.combat.Tactics;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.map.Walker;

/** Puts a player into the lobby with what they own. */
final class Arrivals {
  private Arrivals() {}

  static void admit(StateBuilder world, int seat, Optional<Belongings> brought) {
    enter(world, seat);
    brought.ifPresentOrElse(known -> unpack(world, seat, known), () -> giveKit(world, seat));
  }

  static void admitBot(StateBuilder world, int seat) {
    world.addBot(seat);
    enter(world, seat);
    giveKit(world, seat);
  }

  /** A person gets it once in their life, and a bot again after each duel. */
  static void giveKit(StateBuilder world, int seat) {
    Goods kit = world.setting.kit().unpack(world.setting.catalogue());
    world.putGoods(seat, kit);
    world.putTactics(seat, Tactics.DEFAULT);
    kit.totals().forEach((item, quantity) -> world.recordIssue(seat, new Stack(item, quantity)));
  }

  private static void enter(StateBuilder world, int seat) {
    Tile tile = world.context.chance().pick(world.setting.grid().arrivals());
    world.putWalker(seat, new Walker(tile, List.of(), true));
  }

  private static void unpack(StateBuilder world, int seat, Belongings brought) {
    Profile profile =
        brought
            .profile(Profile.class)
            .orElseGet(
                () -> new Profile(List.of(), new TreeMap<>(), Tactics.DEFAULT, Optional.empty()));
    world.putGoods(
        seat,
        Goods.arranged(
            brought.holdings(), profile.inventory(), profile.worn(), world.setting.catalogue()));
    world.putTactics(seat, profile.tactics());
    profile.unseenResult().ifPresent(result -> world.putUnseenResult(seat, result));
  }
}
