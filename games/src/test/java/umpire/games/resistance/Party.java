package umpire.games.resistance;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import umpire.api.Lists;
import umpire.games.resistance.Move.Mission;
import umpire.games.resistance.Move.Propose;
import umpire.games.resistance.Move.Vote;
import umpire.games.resistance.View.Identity;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** People at a table, with a spectator, and the moves that they make together. */
final class Party {
  final Table<Options, Move, View> table;
  final List<Player<Move, View>> players;
  final Player<Move, View> spectator;

  /** A lobby that has not started. */
  Party(int size, long seed, Options options) {
    table = Table.of(new Resistance()).options(options).seed(seed);
    players = IntStream.range(0, size).mapToObj(seat -> table.seat("Player " + seat)).toList();
    spectator = table.spectator();
  }

  /** A match in which seat 0 leads first. */
  static Party of(int size, Role... roles) {
    return seeded(1, size, roles);
  }

  static Party seeded(long seed, int size, Role... roles) {
    return new Party(size, seed, new Options(List.of(roles), Optional.of(0))).start();
  }

  Party start() {
    seat(0).starts();
    return this;
  }

  Player<Move, View> seat(int seat) {
    return players.get(seat);
  }

  View view() {
    return spectator.view();
  }

  Identity identity(int seat) {
    return seat(seat).view().me().orElseThrow();
  }

  List<Integer> seats() {
    return IntStream.range(0, players.size()).boxed().toList();
  }

  List<Role> roles() {
    return Lists.map(seats(), seat -> identity(seat).role());
  }

  List<Integer> where(Predicate<Identity> test) {
    return seats().stream().filter(seat -> test.test(identity(seat))).toList();
  }

  List<Integer> on(Side side) {
    return where(identity -> identity.side() == side);
  }

  List<Integer> holding(Role... roles) {
    return where(identity -> List.of(roles).contains(identity.role()));
  }

  List<Integer> awaited() {
    return seats().stream().filter(seat -> seat(seat).isAwaited()).toList();
  }

  /** The leader proposes these seats, and as many of the lowest others as the mission needs. */
  void propose(List<Integer> members) {
    List<Integer> team =
        Stream.concat(members.stream(), seats().stream())
            .distinct()
            .limit(view().teamSize())
            .toList();
    seat(view().leader()).plays(new Propose(team));
  }

  void vote(boolean approve, List<Integer> voters) {
    voters.forEach(seat -> seat(seat).plays(new Vote(approve)));
  }

  void reject(int teams) {
    for (int i = 0; i < teams; i++) {
      propose(List.of());
      vote(false, seats());
    }
  }

  /** Everyone approves a team that holds these seats. */
  void send(List<Integer> members) {
    propose(members);
    vote(true, seats());
  }

  /** The team plays its cards, in seat order. */
  void playCards(List<Integer> saboteurs) {
    for (int seat : view().team()) {
      seat(seat).plays(new Mission(saboteurs.contains(seat) ? Card.FAIL : Card.SUCCESS));
    }
  }

  /** Plays a mission for each number, with that many fails. */
  void missions(int... fails) {
    for (int count : fails) {
      List<Integer> saboteurs = on(Side.SPY).subList(0, count);
      send(saboteurs);
      playCards(saboteurs);
    }
  }
}
