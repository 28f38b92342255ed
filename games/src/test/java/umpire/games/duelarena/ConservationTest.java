package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.owned;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.api.Chance;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.view.View;
import umpire.testkit.Ledger;
import umpire.testkit.Player;
import umpire.testkit.Table;

/**
 * Random play in two worlds, with disconnections, restarts and travel. Nothing is copied or lost.
 */
class ConservationTest {
  static final int STEPS = 1500;
  private static final int MAX_SEED_COUNT = 6;
  private static final List<String> EXPECTED_CASES =
      Stream.concat(
              Stream.of(
                  "DEATH",
                  "FORFEIT",
                  "DISCONNECT",
                  "CANCELLED",
                  "travel OK",
                  "travel IN_ANOTHER_WORLD",
                  "restart in FIGHTING"),
              Stream.of(Move.class.getPermittedSubclasses()).map(Class::getSimpleName))
          .toList();

  /** One seed's players, and the test's own count of what should exist. */
  static final class Run {
    final Chance chance;
    final List<Table<?, Move, View>> worlds;
    final List<Player<Move, View>> players = new ArrayList<>();
    final Set<Player<Move, View>> offline = new HashSet<>();
    final SortedMap<String, Long> given = new TreeMap<>();

    /** What was dropped, or lost to the sparring partner. */
    final SortedMap<String, Long> gone = new TreeMap<>();

    final Set<String> seen;
    int audited;

    Run(long seed, Set<String> seen) {
      this.seen = seen;
      chance = new SplittableRandom(seed)::nextLong;
      var first = Table.of(Yard.GAME).seed(seed);
      worlds = List.of(first, first.publicWorld());
      for (int i = 0; i < 5; i++) {
        players.add(first.seat("Player " + i));
        owned(players.getLast()).forEach((item, count) -> given.merge(item, count, Long::sum));
      }
      // A random walk seldom reaches the bank.
      players.getFirst().plays(new Move.Walk(Yard.HOSPITAL.x(), Yard.HOSPITAL.z()));
      first.pass(Duration.ofSeconds(20));
    }

    void step() {
      int index = chance.below(players.size());
      Player<Move, View> player = players.get(index);
      int draw = chance.below(200);
      if (offline.contains(player)) {
        if (draw < 40) {
          offline.remove(player.connects());
        }
      } else if (draw < 3 || player.view().me().isEmpty()) {
        travel(index);
      } else if (draw < 6) {
        offline.add(player.disconnects());
      } else if (draw < 7) {
        player.leaves();
      } else if (draw < 9) {
        restart(player);
      } else if (draw < 30) {
        worlds
            .getFirst()
            .pass(Duration.ofMillis(chance.below(chance.below(4) == 0 ? 40_000 : 4000)));
      } else {
        play(player);
      }
    }

    void travel(int index) {
      Player<Move, View> old = players.get(index);
      Player<Move, View> there = old.at(worlds.get(chance.below(4) / 3));
      String answer = there.triesToJoin(Optional.empty());
      seen.add("travel " + answer);
      players.set(index, answer.equals(Player.OK) ? there : old);
      if (there != old) {
        (answer.equals(Player.OK) ? old : there).disconnects();
      }
    }

    /** The server dies, perhaps before it has stored a move that it has just been sent. */
    void restart(Player<Move, View> player) {
      player.prepares(new Move.Forfeit()).send();
      player.view().duel().ifPresent(duel -> seen.add("restart in " + duel.state()));
      worlds.getFirst().crash(Duration.ofMillis(chance.below(60_000)));
      offline.addAll(players);
      players.stream()
          .filter(any -> chance.below(8) > 0)
          .forEach(back -> offline.remove(back.connects()));
    }

    void play(Player<Move, View> player) {
      View view = player.view();
      Move move = new Monkey(chance).move(player.seat(), view);
      if (player.tries(move).equals(Player.OK)) {
        seen.add(move.getClass().getSimpleName());
        if (move instanceof Move.Drop(int slot)) {
          Stack dropped = view.me().orElseThrow().inventory().get(slot).orElseThrow();
          gone.merge(dropped.item(), dropped.quantity(), Long::sum);
        }
      }
    }

    void check() {
      Ledger ledger = worlds.getFirst().ledger();
      readAudit(ledger);
      var total = new TreeMap<>(gone);
      for (Player<Move, View> player : players) {
        Stream.of(ledger.holdings(player), ledger.escrow(player))
            .forEach(
                balances -> balances.forEach((item, count) -> total.merge(item, count, Long::sum)));
        if (!offline.contains(player)) {
          compare(player, ledger);
        }
      }
      // Free supplies come and go, so for them the ledger's agreement with each view is the check.
      Yard.GAME.defaults().items().stream()
          .filter(item -> item.value() > 0)
          .forEach(item ->
              assertThat(total.get(item.id())).as(item.id()).isEqualTo(given.get(item.id())));
    }

    void readAudit(Ledger ledger) {
      List<DuelReport> audit = ledger.audit(DuelReport.class);
      while (audited < audit.size()) {
        DuelReport report = audit.get(audited++);
        seen.add(report.reason().name());
        if (report.sides().stream().anyMatch(side -> side.bot() && side.won())) {
          report
              .sides()
              .forEach(side ->
                  side.stakes().forEach(lot -> gone.merge(lot.item(), lot.quantity(), Long::sum)));
        }
      }
    }

    void compare(Player<Move, View> player, Ledger ledger) {
      assertThat(player.isMatchOver()).isFalse();
      View view = player.view();
      var staked = new TreeMap<String, Long>();
      view.duel()
          .filter(duel -> !duel.state().isSetUp())
          .ifPresent(duel ->
              duel.myStakes().forEach(lot -> staked.merge(lot.item(), lot.quantity(), Long::sum)));
      assertThat(ledger.escrow(player)).isEqualTo(staked);
      view.me().ifPresent(me -> assertThat(ledger.holdings(player)).isEqualTo(owned(me)));
    }
  }

  @Test
  void afterEveryStepEachTotalHoldsAndTheLedgerAgreesWithTheViews() {
    var seen = new TreeSet<String>();
    int minSeedCount = Integer.getInteger("seeds", 2);
    // Any change to the rules changes the random runs, so further seeds cover a missing case.
    for (int seed = 1;
        seed <= minSeedCount || (seed <= MAX_SEED_COUNT && !seen.containsAll(EXPECTED_CASES));
        seed++) {
      var run = new Run(seed, seen);
      for (int step = 0; step < STEPS; step++) {
        try {
          run.step();
          run.check();
        } catch (AssertionError | RuntimeException fault) {
          throw new AssertionError("seed " + seed + ", step " + step, fault);
        }
      }
      assertThat(run.worlds.getFirst().ledger().reconcile().faults()).isEmpty();
    }
    assertThat(seen).as("the cases that the runs covered").containsAll(EXPECTED_CASES);
  }
}
