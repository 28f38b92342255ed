package umpire.games.resistance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Secret;
import umpire.api.Viewer;
import umpire.games.resistance.View.Identity;

/** Who is who, by seat. Each identity is known to its own seat alone. */
record Cast(List<Secret<Identity>> identities) {

  static boolean fits(Plan plan, List<Role> chosen) {
    return Stream.of(Side.values()).allMatch(side -> plainCount(plan, chosen, side) >= 0);
  }

  /** Fills each side up with plain roles, and deals them all. */
  static Cast deal(Plan plan, List<Role> chosen, Context context) {
    var deck = new ArrayList<>(chosen);
    deck.addAll(Collections.nCopies(plainCount(plan, chosen, Side.RESISTANCE), Role.REBEL));
    deck.addAll(Collections.nCopies(plainCount(plan, chosen, Side.SPY), Role.SPY));
    List<Role> roles = context.chance().shuffle(deck);
    Optional<Integer> assassin =
        roles.contains(Role.COMMANDER)
            ? Optional.of(context.chance().pick(seatsOn(Side.SPY, roles)))
            : Optional.empty();
    return new Cast(
        Lists.map(plan.seats(), seat -> context.hide(identity(seat, roles, assassin), seat)));
  }

  static List<Integer> seatsOn(Side side, List<Role> roles) {
    return seatsWhere(roles, seat -> roles.get(seat).side() == side);
  }

  Identity of(int seat, Context context) {
    return context.open(identities.get(seat));
  }

  List<Role> roles(Context context) {
    return Lists.map(identities, identity -> context.open(identity).role());
  }

  Optional<Identity> knownTo(Viewer viewer) {
    return viewer.seat().map(identities::get).flatMap(viewer::peek);
  }

  private static int plainCount(Plan plan, List<Role> chosen, Side side) {
    return plan.sizeOf(side) - seatsOn(side, chosen).size();
  }

  private static Identity identity(int seat, List<Role> roles, Optional<Integer> assassin) {
    Role role = roles.get(seat);
    List<Integer> sees = seatsWhere(roles, other -> other != seat && role.sees(roles.get(other)));
    return new Identity(role.side(), role, assassin.equals(Optional.of(seat)), sees);
  }

  private static List<Integer> seatsWhere(List<Role> roles, IntPredicate test) {
    return IntStream.range(0, roles.size()).filter(test).boxed().toList();
  }
}
