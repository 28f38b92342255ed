package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.Change;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;

/**
 * The viewer's duel. From the countdown on, its {@link Bout} is in the view's {@code fights}.
 *
 * @param id its key in the audit log
 * @param opponent a seat
 * @param terms what an {@code accept} must name
 * @param blockedRules on the rules screen, those that can't be toggled as things stand
 * @param blockedSlots likewise
 * @param unwearable the ids of what the viewer carries or wears that these rules ban
 * @param stakedSlots until the countdown, the inventory slot of each of {@code myStakes}
 * @param myValue what a loss costs
 * @param theirValue what a win brings
 * @param imbalance whether the viewer stakes far more than the opponent
 * @param theirGear item ids, by {@link Slot}
 * @param changes what the opponent has altered on this screen since the viewer last accepted,
 *     oldest first
 * @param arena its position in the layout's list, from the countdown on
 * @param noArenaFree on the confirm screen, whether the second accept would be refused
 * @param gearToBank until the countdown, the ids of the viewer's banned gear that their inventory
 *     has no room for. Missing if there is none
 */
public record MyDuel(
    String id,
    DuelState state,
    int opponent,
    int terms,
    SortedSet<Rule> rules,
    SortedSet<Slot> bannedSlots,
    List<Rule> blockedRules,
    List<Slot> blockedSlots,
    List<String> unwearable,
    List<Lot> myStakes,
    List<Lot> theirStakes,
    List<Integer> stakedSlots,
    long myValue,
    long theirValue,
    boolean iAccepted,
    boolean theyAccepted,
    boolean imbalance,
    SortedMap<Slot, String> theirGear,
    List<Change> changes,
    Optional<Integer> arena,
    boolean noArenaFree,
    Optional<List<String>> gearToBank) {}
