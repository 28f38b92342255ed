package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import umpire.api.Secret;
import umpire.games.duelarena.combat.Tactics;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.view.Invitation;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.UnseenResult;

/**
 * One world's state. Each map is by seat. The component names are part of the stored format, and of
 * the digest that is stored with each event.
 *
 * @param gear the ids of the worn items, which are public, unlike the rest of {@code goods}
 * @param away for each offline player, the tick at which they went offline
 * @param duels by the challenger's seat
 * @param spectacle derived from the other components once a step, and shared by all viewers
 * @param unseenResults absent if there are none
 * @param cooldowns absent if there are none. They may have expired
 */
public record WorldState(
    long tick,
    SortedSet<Integer> bots,
    SortedMap<Integer, Walker> walkers,
    SortedMap<Integer, Secret<Goods>> goods,
    SortedMap<Integer, SortedMap<Slot, String>> gear,
    SortedMap<Integer, Tactics> tactics,
    SortedMap<Integer, Long> away,
    SortedMap<Integer, Invitation> challenges,
    SortedMap<Integer, Duel> duels,
    SortedMap<Integer, Result> results,
    PublicView spectacle,
    Optional<SortedMap<Integer, UnseenResult>> unseenResults,
    Optional<List<ChallengeCooldown>> cooldowns) {

  static WorldState createEmpty() {
    return new WorldState(
        0,
        new TreeSet<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new TreeMap<>(),
        new PublicView(List.of(), List.of(), Optional.empty()),
        Optional.empty(),
        Optional.empty());
  }

  Optional<Duel> findDuel(int seat) {
    return Duel.find(duels, challenges, seat);
  }
}
